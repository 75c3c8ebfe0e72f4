id: PTO-AVS-BLOCK-B-CATR-DR-ENGINE-001
summary: "B.CATR: reductions"
instruction: B.CATR
origin: avs fill, with the model's results
rule: An element or a memory bundle may ask for dimension reduction; any other faults at its commit
expect: {fault: BundleControl}
cases:
- name: TADD
  given: {tiles: {T#1: S16 | -37 51 21 | -30 23 10, U#1: S16 | -11 -43 3 | 12 54 6}}
  run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.CATR dr; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -48 8 24 | -18 77 16}}
- name: TCI
  given: {a0: 0xff2b8c1af3c90016, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.CATR dr; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 22 21 20}}
- name: TLOAD
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5d8fffbff0200 a5a5f0ffceff3100 a5a5}}
  run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.CATR dr; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | -40 -5 2 | -16 -50 49}}
- name: a standard bundle
  breaks: reduction-applies
  run: BSTART.STD FALL; B.CATR dr; B.IOT T#1, mask=0000; BSTOP
- name: a floating bundle
  breaks: reduction-applies
  run: BSTART.FP FALL; B.CATR dr; B.IOT T#1, mask=0000; BSTOP
- name: a system bundle
  breaks: reduction-applies
  run: BSTART.SYS FALL; B.CATR dr; B.IOT T#1, mask=0000; BSTOP
- name: a matrix bundle
  breaks: reduction-applies
  run: BSTART.TMATMUL S8; B.CATR dr; B.IOT T#1, mask=0000; BSTOP
