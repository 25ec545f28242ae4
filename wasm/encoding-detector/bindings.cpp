#include <compact_enc_det/compact_enc_det.h>
#include <emscripten/bind.h>
#include <emscripten/val.h>
#include <util/basictypes.h>
#include <util/commandlineflags.h>

#include <string>

DECLARE_int32(enc_detect_fast_max_kb);

namespace {

/// Returns the MIME name of the most probable encoding of `byte_array`, a Uint8Array.
std::string detect_encoding(const emscripten::val& byte_array) {
  const auto bytes = emscripten::convertJSArrayToNumberVector<char>(byte_array);
  const int byte_count = static_cast<int>(bytes.size());
  // By default only 256 KB are scanned, but the first non-ASCII byte may be in the last row.
  FLAGS_enc_detect_fast_max_kb = byte_count / 1024 + 1;
  int consumed_byte_count = 0;
  bool is_reliable = false;
  return MimeEncodingName(CompactEncDet::DetectEncoding(
      bytes.data(), byte_count, /*url_hint=*/nullptr, /*http_charset_hint=*/nullptr,
      /*meta_charset_hint=*/nullptr, /*encoding_hint=*/UNKNOWN_ENCODING, UNKNOWN_LANGUAGE,
      CompactEncDet::WEB_CORPUS, /*ignore_7bit_mail_encodings=*/false, &consumed_byte_count,
      &is_reliable));
}

}  // namespace

EMSCRIPTEN_BINDINGS(encoding_detector) { emscripten::function("detectEncoding", &detect_encoding); }
