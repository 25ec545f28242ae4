/** @type {import('../types.js').Grammar} */
export const GERMAN = {
  stemmer: 'german',
  negationDirection: 'either', // "nicht sauber", but also "funktioniert nicht"
  negators: 'nicht kein nie niemals nichts nix ohne kaum weder keineswegs keinesfalls niemand',
  barriers: `und aber oder sondern denn doch jedoch weil obwohl wenn ob dass daß als nur allerdings
    während bevor nachdem falls`,
  sentenceAdverbs: 'leider',
  articles:
    'der die das den dem des ein eine einer eines einem einen diese dieser dieses diesem diesen',
  stopWords: `dessen deren denen eins dies jene jener jenes jenem jenen jede jeder jedes jedem jeden
    welche welcher welches welchem welchen solche solcher solches solchem solchen
    all alle aller alles allem allen andere anderer anderes anderem anderen beide beiden
    einige einiger einiges einigen manche mancher manches manchen viel viele vieler vieles vielen
    ich mich mir du dich dir er ihn ihm sie es wir uns ihr euch ihnen man sich selbst selber jemand etwas
    mein meine meiner meines meinem meinen dein deine deiner deinem deinen sein seine seiner seines
    seinem seinen ihre ihrer ihres ihrem ihren unser unsere unserer unseres unserem unseren euer eure
    wer wen wem was wo wie wann warum wieso wobei
    bin bist ist sind seid war warst waren wäre wären sei gewesen habe hab hast hat haben habt hatte
    hatten hätte hätten gehabt werde wirst wird werden wurde wurden würde würden worden geworden
    kann kannst können konnte konnten könnte könnten muss muß musst müssen musste mußte mussten müsste
    soll sollen sollte sollten will wollen wollte wollten darf dürfen dürfte möchte
    gibt gab geben geht ging gehen kommt kam kommen macht machen machte gemacht lässt läßt lassen sagen gesagt
    ab am an ans auf aus außer bei beim bis durch für fürs gegen hinter im in ins mit nach neben seit
    trotz über um unter vom von vor wegen zu zum zur zwischen
    da dabei dadurch dafür dagegen daher damit danach dann daran darauf daraus darin darum darüber
    davon dazu deshalb deswegen drauf dran hier dort her hin also auch außerdem bereits besonders
    bisher dennoch eben eher eigentlich einfach einmal erst etwa fast ganz ganze ganzen gar genau gerade halt
    immer irgendwie ja je jedenfalls jetzt mal manchmal mehr meist natürlich noch nun oft recht schon sehr so
    sogar somit sonst sowie sowohl trotzdem überhaupt vielleicht völlig weiter wieder wirklich wohl
    ziemlich zudem zumindest zwar absolut total zwei drei paar bzw usw etc z.b. z.b d.h. u.a. ca
    unbedingt sonderlich durchaus teilweise tatsächlich gleich allein meisten tun tut`,
  variants: { kein: 'keine keiner keines keinem keinen keins keinerlei' },
};
