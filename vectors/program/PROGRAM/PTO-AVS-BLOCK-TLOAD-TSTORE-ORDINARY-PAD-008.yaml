id: PTO-AVS-BLOCK-TLOAD-TSTORE-ORDINARY-PAD-008
summary: "PROGRAM: TLOAD misfits, TSTORE misfits"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each kind of transfer has its own operands, attributes and dimensions
breaks: attributes-apply
given: {a0: 0x40e, a1: 8}
expect: {fault: TileLegality}
cases:
- name: TLOAD, local, padding with Max
  given: {memory: {0x40c: a5a5c88bea63f4ab a5a5a0780af85ee8 a5a5}}
  run: BSTART.TLOAD U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, local, padding with Min
  given: {memory: {0x40c: a5a5c88bea63f4ab a5a5a0780af85ee8 a5a5}}
  run: BSTART.TLOAD U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, local, padding with Null
  given: {memory: {0x40c: a5a5c88bea63f4ab a5a5a0780af85ee8 a5a5}}
  run: BSTART.TLOAD U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TSTORE, local, padding with Max
  given: {memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 35784 25578 44020 | 30880 63498 59486}}
  run: BSTART.TSTORE U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, local, padding with Min
  given: {memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 35784 25578 44020 | 30880 63498 59486}}
  run: BSTART.TSTORE U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, local, padding with Null
  given: {memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 35784 25578 44020 | 30880 63498 59486}}
  run: BSTART.TSTORE U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
