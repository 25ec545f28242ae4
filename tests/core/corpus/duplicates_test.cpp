#include "core/corpus/duplicates.hpp"

#include <doctest/doctest.h>

#include "core/base/random.hpp"
#include "core/base/sequence.hpp"

using namespace tsam;
using Ids = std::vector<uint32_t>;

namespace {

constexpr uint32_t vocabulary_size = 1000;

Texts make_texts(const std::vector<Ids>& reviews) {
  Texts texts;
  texts.vocabulary_size = vocabulary_size;
  for (const Ids& review : reviews) texts.add_review(review);
  return texts;
}

}  // namespace

TEST_CASE("duplicates: identical texts are grouped, and empty or similar ones are not") {
  const Texts texts = make_texts({{1, 2}, {}, {2, 1}, {1, 2}, {}, {1}, {1, 2, 3, 4, 5}, {1}});
  CHECK(find_duplicate_groups(texts) == Ids{0, 1, 2, 0, 4, 5, 6, 5});
}

TEST_CASE("duplicates: ignored words do not count") {
  const Texts texts = make_texts({{1, 9, 2}, {9, 1, 2, 8}, {9}, {9}});
  CHECK(find_duplicate_groups(texts, {8, 9}) == Ids{0, 0, 2, 3});
}

TEST_CASE("duplicates: a changed title keeps the group, and shared boilerplate forms none") {
  Random random(1);
  std::vector<Ids> reviews;
  for (int d = 0; d < 200; ++d) {
    Ids& review = reviews.emplace_back(10);
    fill_sequence(review);
    for (int i = 0; i < 70; ++i) review.push_back(random.sample_index(vocabulary_size));
  }
  for (int d = 0; d < 200; ++d) {
    Ids edited_copy = reviews[d];
    for (int i = 0; i < 3; ++i) edited_copy[i] = random.sample_index(vocabulary_size);
    reviews.push_back(edited_copy);
  }
  const Ids group_ids = find_duplicate_groups(make_texts(reviews));
  for (uint32_t d = 0; d < 400; ++d) CHECK(group_ids[d] == d % 200);
}

TEST_CASE("duplicates: a text of any length is grouped with its copy that ends in a marker") {
  constexpr uint32_t original_count = 60;
  for (const Ids& marker : {Ids{999}, Ids{998, 999}, Ids{996, 997, 998, 999}}) {
    Random random(1);
    std::vector<Ids> reviews;
    for (uint32_t d = 0; d < original_count; ++d) {
      Ids& review = reviews.emplace_back(Ids{d});
      while (review.size() <= d / 3) review.push_back(random.sample_index(900));
    }
    for (uint32_t d = 0; d < original_count; ++d) {
      Ids copy = reviews[d];
      copy.append_range(marker);
      reviews.push_back(copy);
    }
    const Ids group_ids = find_duplicate_groups(make_texts(reviews));
    for (uint32_t d = 0; d < reviews.size(); ++d) CHECK(group_ids[d] == d % original_count);
  }
}

TEST_CASE("duplicates: a short text is not grouped with others that merely start with it") {
  const Texts texts = make_texts({{1}, {1, 2}, {1, 3, 4}, {5}, {5, 2}, {6, 2}, {7, 2}});
  CHECK(find_duplicate_groups(texts) == Ids{0, 1, 2, 3, 4, 5, 6});
}
