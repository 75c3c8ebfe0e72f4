id: PTO-AVS-BLOCK-SHARED-TLSU-BINDER-EXEC-006
summary: "PROGRAM: TMOV misfits, TSTORE misfits, TLOAD misfits"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each kind of transfer has its own operands, attributes and dimensions
breaks: one-shared-tile
expect: {fault: TileLegality}
cases:
- name: TMOV, INSERT, no B.IOS
  given: {tiles: {T#1: U16 | 58336 65200 48188 | 21048 18707 16065}}
  run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TMOV, PUBLISH, no B.IOS
  given: {tiles: {T#1: U16 | 37876 20278 1425 | 29435 64280 7627}}
  run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TMOV, BROADCAST, no B.IOS
  run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TMOV, EXTRACT, no B.IOS
  run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TSTORE, Shared, no B.IOS
  breaks: source-count
  given: {a0: 0x43e, a1: 8, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
- name: TSTORE, SPART, no B.IOS
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
- name: TLOAD, Shared, no B.IOS
  breaks: destination-count
  given: {a0: 0x43e, a1: 8, memory: {0x43c: a5a51349c13e6a4d a5a54cd5a02086e9 a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
