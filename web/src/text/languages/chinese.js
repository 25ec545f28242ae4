import init, { cut } from 'jieba-wasm/web';
import { createLanguage } from '../grammar.js';
import { readDictionary } from './dictionary.js';

export const DICTIONARY = { name: 'Chinese', size: 4_015_140 };

/** @type {import('../types.js').Grammar} in simplified and traditional characters */
const CHINESE = {
  negators: `不 没 沒 没有 沒有 无 無 未 别 別 不是 不太 不会 不會 不能 不够 不夠 不要 不想 不再 不用 不算
    不大 不怎么 不怎麼 并不 並不 并非 並非 从不 從不 从未 從未 毫无 毫無 毫不 绝不 絕不 无法 無法 没法
    沒法 没什么 沒什麼 没啥 没能`,
  barriers: `但 但是 可是 不过 不過 而 而是 而且 并且 並且 却 卻 只 只是 只有 只能 所以 因为 因為 如果 虽然
    雖然 然后 然後 就是 就 才 不仅 不僅 不但 不管 无论 無論 吗 嗎`,
  stopWords: `的 地 得 了 着 著 过 過 之 所 啊 呀 吧 呢 嘛 啦 哦 噢 嗯 呃 哈 么 麼 儿 们 們
    我 你 您 他 她 它 咱 我们 我們 你们 你們 他们 他們 她们 它们 咱们 自己 大家 人家 别人 谁 誰
    这 這 那 哪 此 其 该 該 各 每 某 这个 這個 那个 那個 这些 這些 那些 这种 這種 那种 这样 這樣 那样
    这么 這麼 那么 那麼 这里 這裡 那里 哪里 这部 这是 这次 其他 其它 什么 什麼 怎么 怎麼 为什么 為什麼 啥 如此
    一 个 個 些 点 點 种 種 次 位 部 一个 一個 一些 一点 一點 一种 一下 一样 一樣 一直 一部 一次 一定 一切 两个
    几 幾 几个 所有 很多 多 有点 有點 有些 是 有 在 为 為 以 于 於 和 与 與 及 以及 或 或者 还是 還是 跟 同
    把 被 让 讓 给 給 对 對 对于 关于 从 從 向 到 比 用 当 當 作为 由于 除了 等 上 下 中 里 裡 里面 前 后 後
    时 時 时候 時候 之后 之前 以后 现在 現在 已 已经 已經 正在 将 將 会 會 能 要 想 可 可以 可能 应该 應該
    也 都 还 還 又 再 并 並 还有 還有 也是 都是 很 太 更 最 挺 蛮 真 非常 特别 特別 比较 比較 十分 真的 真是
    实在 确实 其实 其實 完全 根本 简直 到底 居然 竟然 甚至 终于 反正 总 连 的话 来说 来 來 去 出 出来 起来 下去
    说 說 做 搞 像 觉得 覺得 感觉 感覺 知道
    是不是 有没有 为了 為了 每个 每個 任何 各种 各種 以前 目前 越 越来越 好像 以为 结果 直接 样子 之一 完 叫 年 月`,
};

/**
 * @param {import('../types.js').DownloadProgressCallback} [onProgress]
 * @returns {Promise<import('../types.js').Language>}
 */
export async function loadChinese(onProgress) {
  await init({ module_or_path: await readDictionary(DICTIONARY, onProgress) });
  return {
    ...(await createLanguage('zh', CHINESE)),
    segmentRun: (run) => cut(run, true).map((text) => ({ text })),
  };
}
