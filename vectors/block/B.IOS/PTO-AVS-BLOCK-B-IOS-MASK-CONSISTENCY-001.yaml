id: PTO-AVS-BLOCK-B-IOS-MASK-CONSISTENCY-001
summary: "B.IOS: one mask"
instruction: B.IOS
origin: avs fill, with the model's results
rule: Every binding that is for any PE has the same mask, which is checked before its register is
given: {tiles: {T#1: U32 shape=4x8 | 4 44 | 9 24 | 29 40 | 3 39}}
expect: {fault: TileLegality}
cases:
- name: the same mask
  given: {tiles: {T#1: U32 shape=4x8 pe_mask=1100 | 4 44 | 9 24 | 29 40 | 3 39}}
  run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
  expect: {tiles: {S37: U32 shape=4x8 pe_mask=1100 published=false | 4 44 | 9 24 | _ _ | _ _}}
- name: a narrower B.IOS before B.IOT
  breaks: shared-move-masks-agree
  run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
- name: a wider B.IOS before B.IOT
  breaks: shared-move-masks-agree
  given: {tiles: {S37: U32 shape=4x8 pad=5 | 4 7 | 13 32 | 43 25 | 57 20, T#1: none}}
  run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1111; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
- name: mask=1000, ->S2<128B> after B.IOT T#1 for 1100
  breaks: iot-masks-agree
  run: BSTART.TMOV.L2S.INSERT U32; B.IOT T#1, mask=1100; B.IOS mask=1000, ->S2<128B>
- name: mask=1111, ->S2<128B> after B.IOT T#1 for 1100
  breaks: iot-masks-agree
  run: BSTART.TMOV.L2S.INSERT U32; B.IOT T#1, mask=1100; B.IOS mask=1111, ->S2<128B>
- name: S1, mask=1000 after B.IOT T#1 for 1100
  breaks: iot-masks-agree
  run: BSTART.TMOV.L2S.INSERT U32; B.IOT T#1, mask=1100; B.IOS S1, mask=1000
- name: mask=1000, ->S2<128B> after B.IOS S1 for 1100
  breaks: ios-masks-agree
  run: BSTART.TMOV.L2S.INSERT U32; B.IOS S1, mask=1100; B.IOS mask=1000, ->S2<128B>
- name: mask=1111, ->S2<128B> after B.IOS S1 for 1100
  breaks: ios-masks-agree
  run: BSTART.TMOV.L2S.INSERT U32; B.IOS S1, mask=1100; B.IOS mask=1111, ->S2<128B>
- name: S1, mask=1000 after B.IOS S1 for 1100
  breaks: ios-masks-agree
  run: BSTART.TMOV.L2S.INSERT U32; B.IOS S1, mask=1100; B.IOS S1, mask=1000
