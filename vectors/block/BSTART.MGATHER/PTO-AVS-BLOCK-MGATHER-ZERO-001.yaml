id: PTO-AVS-BLOCK-MGATHER-ZERO-001
summary: "BSTART.MGATHER: zero mask, cancelled"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given: {a0: 0x426, tiles: {T#1: U32 | 12 0 4 | 6 14 10}}
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x432, memory: {0x430: a5a5caffdeffa5a5 a5a5edffc9fff8ff 3200a5a5}}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: U32 | 10 12 8 | 0 2 14}}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    given: {tiles: {T#1: none}}
    run: BSTART.MGATHER S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {memory: {0x424: a5a5926ca5a5e87d 7540a5a520617835 8f77a5a5}}
  cases:
  - name: local, for no PE
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: local, for no PE, with operands too many
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: local, after a bundle for no PE
    run: |
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 13688 27794 32232 | 16501 30607 24864}}
