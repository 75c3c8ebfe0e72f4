id: PTO-AVS-BLOCK-SHARED-TLSU-ZERO-IOR-EXEC-002
summary: "TLOAD: cancelled, misfits"
instruction: TLOAD
origin: avs fill, with the model's results
given: {a0: 0x436}
expect: {}
cases:
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {memory: {0x434: a5a587f3fdf07524 a5a59686799310fe a5a5}}
  cases:
  - name: Shared, for no PE
    given: {a1: 8}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S37<128B>; BSTOP
  - name: Shared, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS mask=0000, ->S37<128B>; BSTOP
  - name: Shared, for no PE, with operands too many
    given: {a1: 8}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: Shared, after a bundle for no PE
    given: {a1: 8}
    run: |
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S37<128B>; BSTOP
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U16 | 62343 61693 9333 | 34454 37753 65040}}
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: shared-no-spare-gpr
  given: {a0: 0x43e, a1: 8, memory: {0x43c: a5a5b9d1f7b8b2d6 a5a5e5d4004e956f a5a5}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: Shared, a GPR too many
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, a GPR destination
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOS mask=1111, ->S37<128B>; BSTOP
