id: PTO-AVS-BLOCK-TLOAD-CUBE-RETRY-004
summary: "BSTART.TLOAD: rollback"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: A bundle that faults in memory takes nothing, and undoes no other
given: {a0: 0x42b, a1: 4}
run: BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: local, a misaligned base
  breaks: access-aligned
  given: {tile_capacity: 512, memory: {0x428: a5a5f21da5a5}}
  expect: {fault: DataAlignment, address: 0x42b}
- name: local, again with the base mended
  tags: [tile-capacity]
  given: {a0: 0x42a, tile_capacity: 512, memory: {0x428: a5a5f21da5a5}}
  expect: {tiles: {T#1: U16 | 7666}}
- name: local, a fault after a bundle that ran
  breaks: access-aligned
  given: {a4: 0x42a, memory: {0x428: a5a5f21da5a5}}
  run: |
    BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x42b, tiles: {T#1: U16 | 7666}}
- name: Shared, a misaligned base
  breaks: access-aligned
  given: {a0: 0x423, tile_capacity: 512, memory: {0x420: a5a58659a5a5}}
  run: &run1 BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x423}
- name: Shared, again with the base mended
  tags: [tile-capacity]
  given: {a0: 0x422, tile_capacity: 512, memory: {0x420: a5a58659a5a5}}
  run: *run1
  expect: {tiles: {S37: U16 | 22918}}
- name: Shared, a fault after a bundle that ran
  breaks: access-aligned
  given: {a0: 0x423, a4: 0x422, memory: {0x420: a5a58659a5a5}}
  run: |
    BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a4, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x423, tiles: {S37: U16 | 22918}}
- name: CUBE, a misaligned base
  breaks: access-aligned
  given: {a0: 0x42f, tile_capacity: 512, memory: {0x42c: a5a5d12fa5a5}}
  run: &run2 BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x42f}
- name: CUBE, again with the base mended
  tags: [tile-capacity]
  given: {a0: 0x42e, tile_capacity: 512, memory: {0x42c: a5a5d12fa5a5}}
  run: *run2
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 12241}}
- name: CUBE, a fault after a bundle that ran
  breaks: access-aligned
  given: {a0: 0x42f, a4: 0x42e, memory: {0x42c: a5a5d12fa5a5}}
  run: |
    BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: DataAlignment, address: 0x42f, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 12241}}
