id: AVS-PROGRAM-STORE-LOAD-001
summary: Loads just after writes of each size
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A load has each byte from the last write of it
cases:
- name: 1 bytes after a store of 1
  given: {a0: 0xaf0, a1: 0x6a13a2e034d2e599, a2: 0xaf7, memory: {0xaf0: 80d5d5fe37ae0cb7}}
  run: lbi [a0, 7], ->t; sbi a1, [a2, 0]; lbi [a0, 7], ->u
  expect: {t: [-73], u: [-103], memory: {0xaf7: 99}}
- name: 1 bytes after a swap of 1
  given: {a0: 0xaf0, a1: 0x4e02469b08cbe17, a2: 0xaf7, memory: {0xaf0: 1b9e8b090faaf67d}}
  run: lbi [a0, 7], ->t; swapb [a2], a1, ->a3; lbi [a0, 7], ->u
  expect: {a3: 125, t: [125], u: [23], memory: {0xaf7: 17}}
- name: 2 bytes after a store of 1
  given: {a0: 0xa50, a1: 0x1c41af83851f2024, a2: 0xa57, memory: {0xa50: 486cbe90f6aa8bfd}}
  run: lhi [a0, 3], ->t; sbi a1, [a2, 0]; lhi [a0, 3], ->u
  expect: {t: [0xfffffffffffffd8b], u: [0x248b], memory: {0xa57: 24}}
- name: 2 bytes after a swap of 1
  given: {a0: 0xa50, a1: 0x4ccca2c52f25bce0, a2: 0xa57, memory: {0xa50: 26e0ab0729aca9ca}}
  run: lhi [a0, 3], ->t; swapb [a2], a1, ->a3; lhi [a0, 3], ->u
  expect: {a3: 0xca, t: [0xffffffffffffcaa9], u: [0xffffffffffffe0a9], memory: {0xa57: e0}}
- name: 4 bytes after a store of 1
  given: {a0: 0x4a0, a1: 0xa89df17231bf0dab, a2: 0x4a7, memory: {0x4a0: 1c66d5793adc096b}}
  run: lwi [a0, 1], ->t; sbi a1, [a2, 0]; lwi [a0, 1], ->u
  expect: {t: [0x6b09dc3a], u: [0xffffffffab09dc3a], memory: {0x4a7: ab}}
- name: 4 bytes after a swap of 1
  given: {a0: 0x4a0, a1: 0x39e03486af4a1539, a2: 0x4a7, memory: {0x4a0: 5ed278d3460a9385}}
  run: lwi [a0, 1], ->t; swapb [a2], a1, ->a3; lwi [a0, 1], ->u
  expect: {a3: 0x85, t: [0xffffffff85930a46], u: [0x39930a46], memory: {0x4a7: 39}}
- name: 8 bytes after a store of 1
  given: {a0: 0x450, a1: 0x43f3d52fba128814, a2: 0x457, memory: {0x450: c2d5f40c582244f0}}
  run: ldi [a0, 0], ->t; sbi a1, [a2, 0]; ldi [a0, 0], ->u
  expect: {t: [0xf04422580cf4d5c2], u: [0x144422580cf4d5c2], memory: {0x457: 14}}
- name: 8 bytes after a swap of 1
  given: {a0: 0x450, a1: 0x578cf5351ec98092, a2: 0x457, memory: {0x450: 29e355287bfc49fd}}
  run: ldi [a0, 0], ->t; swapb [a2], a1, ->a3; ldi [a0, 0], ->u
  expect: {a3: 0xfd, t: [0xfd49fc7b2855e329], u: [0x9249fc7b2855e329], memory: {0x457: 92}}
- name: 1 bytes after a store of 2
  given: {a0: 0x870, a1: 0x822625ecbe41cdb6, a2: 0x876, memory: {0x870: 2ac8d685c0617381}}
  run: lbi [a0, 7], ->t; shi a1, [a2, 0]; lbi [a0, 7], ->u
  expect: {t: [-127], u: [-51], memory: {0x876: b6cd}}
- name: 1 bytes after a swap of 2
  given: {a0: 0x870, a1: 0xdb000a1b69344c74, a2: 0x876, memory: {0x870: b5b79f65128af902}}
  run: lbi [a0, 7], ->t; swaph [a2], a1, ->a3; lbi [a0, 7], ->u
  expect: {a3: 0x2f9, t: [2], u: [76], memory: {0x876: 744c}}
- name: 2 bytes after a store of 2
  given: {a0: 0x810, a1: 0xc839a6cbd6a5a4a9, a2: 0x816, memory: {0x810: c95bf6ebef7b6745}}
  run: lhi [a0, 3], ->t; shi a1, [a2, 0]; lhi [a0, 3], ->u
  expect: {t: [0x4567], u: [0xffffffffffffa4a9], memory: {0x816: a9a4}}
- name: 2 bytes after a swap of 2
  given: {a0: 0x810, a1: 0xa10531fa09b819d5, a2: 0x816, memory: {0x810: 01c60f3f0a39f5a6}}
  run: lhi [a0, 3], ->t; swaph [a2], a1, ->a3; lhi [a0, 3], ->u
  expect: {a3: 0xa6f5, t: [0xffffffffffffa6f5], u: [0x19d5], memory: {0x816: d519}}
- name: 4 bytes after a store of 2
  given: {a0: 0x6c0, a1: 0x8469d05200aa8acb, a2: 0x6c6, memory: {0x6c0: 79c8053426f5abcf}}
  run: lwi [a0, 1], ->t; shi a1, [a2, 0]; lwi [a0, 1], ->u
  expect: {t: [0xffffffffcfabf526], u: [0xffffffff8acbf526], memory: {0x6c6: cb8a}}
- name: 4 bytes after a swap of 2
  given: {a0: 0x6c0, a1: 0x6a31e09e77398d6, a2: 0x6c6, memory: {0x6c0: e26ecabce5509f31}}
  run: lwi [a0, 1], ->t; swaph [a2], a1, ->a3; lwi [a0, 1], ->u
  expect: {a3: 0x319f, t: [0x319f50e5], u: [0xffffffff98d650e5], memory: {0x6c6: d698}}
- name: 8 bytes after a store of 2
  given: {a0: 0x770, a1: 0xa39ef82453007300, a2: 0x776, memory: {0x770: 2ef697e084bdb9f0}}
  run: ldi [a0, 0], ->t; shi a1, [a2, 0]; ldi [a0, 0], ->u
  expect: {t: [0xf0b9bd84e097f62e], u: [0x7300bd84e097f62e], memory: {0x776: 0073}}
- name: 8 bytes after a swap of 2
  given: {a0: 0x770, a1: 0x39dbe6d7dd354993, a2: 0x776, memory: {0x770: b48df8d477ca9b91}}
  run: ldi [a0, 0], ->t; swaph [a2], a1, ->a3; ldi [a0, 0], ->u
  expect: {a3: 0x919b, t: [0x919bca77d4f88db4], u: [0x4993ca77d4f88db4], memory: {0x776: 9349}}
- name: 1 bytes after a store of 4
  given: {a0: 0x980, a1: 0x35a71f09f6b7fcb5, a2: 0x984, memory: {0x980: 81b080e80a7e0b7d}}
  run: lbi [a0, 7], ->t; swi a1, [a2, 0]; lbi [a0, 7], ->u
  expect: {t: [125], u: [-10], memory: {0x984: b5fcb7f6}}
- name: 1 bytes after a swap of 4
  given: {a0: 0x980, a1: 0x15a2b4ded5baea26, a2: 0x984, memory: {0x980: fec506c204d72d5d}}
  run: lbi [a0, 7], ->t; swapw [a2], a1, ->a3; lbi [a0, 7], ->u
  expect: {a3: 0x5d2dd704, t: [93], u: [-43], memory: {0x984: 26eabad5}}
- name: 2 bytes after a store of 4
  given: {a0: 0x778, a1: 0x84315746592b3b8d, a2: 0x77c, memory: {0x778: 4e73cadfa16048db}}
  run: lhi [a0, 3], ->t; swi a1, [a2, 0]; lhi [a0, 3], ->u
  expect: {t: [0xffffffffffffdb48], u: [0x592b], memory: {0x77c: 8d3b2b59}}
- name: 2 bytes after a swap of 4
  given: {a0: 0x778, a1: 0x33a5554e6aec5519, a2: 0x77c, memory: {0x778: 742d115530c02d25}}
  run: lhi [a0, 3], ->t; swapw [a2], a1, ->a3; lhi [a0, 3], ->u
  expect: {a3: 0x252dc030, t: [0x252d], u: [0x6aec], memory: {0x77c: 1955ec6a}}
- name: 4 bytes after a store of 4
  given: {a0: 0x660, a1: 0x722f03ada0bc44e4, a2: 0x664, memory: {0x660: c7fad071cefbba47}}
  run: lwi [a0, 1], ->t; swi a1, [a2, 0]; lwi [a0, 1], ->u
  expect: {t: [0x47bafbce], u: [0xffffffffa0bc44e4], memory: {0x664: e444bca0}}
- name: 4 bytes after a swap of 4
  given: {a0: 0x660, a1: 0x5fdf5beef8c14839, a2: 0x664, memory: {0x660: 2fb0795cc3cd2219}}
  run: lwi [a0, 1], ->t; swapw [a2], a1, ->a3; lwi [a0, 1], ->u
  expect: {a3: 0x1922cdc3, t: [0x1922cdc3], u: [0xfffffffff8c14839], memory: {0x664: 3948c1f8}}
- name: 8 bytes after a store of 4
  given: {a0: 0x5f8, a1: 0xa89d7b32026a1bba, a2: 0x5fc, memory: {0x5f8: 171d8911aa869034}}
  run: ldi [a0, 0], ->t; swi a1, [a2, 0]; ldi [a0, 0], ->u
  expect: {t: [0x349086aa11891d17], u: [0x26a1bba11891d17], memory: {0x5fc: ba1b6a02}}
- name: 8 bytes after a swap of 4
  given: {a0: 0x5f8, a1: 0x1dc67ed2a98eec74, a2: 0x5fc, memory: {0x5f8: 071c5ca6ac79c417}}
  run: ldi [a0, 0], ->t; swapw [a2], a1, ->a3; ldi [a0, 0], ->u
  expect: {a3: 0x17c479ac, t: [0x17c479aca65c1c07], u: [0xa98eec74a65c1c07], memory: {0x5fc: 74ec8ea9}}
- name: 1 bytes after a store of 8
  given: {a0: 0x8a8, a1: 0xaaf501d0d1ef870a, a2: 0x8a8, memory: {0x8a8: 18186768823aea61}}
  run: lbi [a0, 7], ->t; sdi a1, [a2, 0]; lbi [a0, 7], ->u
  expect: {t: [97], u: [-86], memory: {0x8a8: 0a87efd1d001f5aa}}
- name: 1 bytes after a swap of 8
  given: {a0: 0x8a8, a1: 0x5ba2ef21beb1eceb, a2: 0x8a8, memory: {0x8a8: 6a88104ca88ff249}}
  run: lbi [a0, 7], ->t; swapd [a2], a1, ->a3; lbi [a0, 7], ->u
  expect: {a3: 0x49f28fa84c10886a, t: [73], u: [91], memory: {0x8a8: ebecb1be21efa25b}}
- name: 2 bytes after a store of 8
  given: {a0: 0xa30, a1: 0x7e1323c73278e05d, a2: 0xa30, memory: {0xa30: 8811ec43e3cd2f45}}
  run: lhi [a0, 3], ->t; sdi a1, [a2, 0]; lhi [a0, 3], ->u
  expect: {t: [0x452f], u: [0x7e13], memory: {0xa30: 5de07832c723137e}}
- name: 2 bytes after a swap of 8
  given: {a0: 0xa30, a1: 0x41c438c6d5f7ddb, a2: 0xa30, memory: {0xa30: a22a375d7201b0cc}}
  run: lhi [a0, 3], ->t; swapd [a2], a1, ->a3; lhi [a0, 3], ->u
  expect: {a3: 0xccb001725d372aa2, t: [0xffffffffffffccb0], u: [0x41c], memory: {0xa30: db7d5f6d8c431c04}}
- name: 4 bytes after a store of 8
  given: {a0: 0x5d8, a1: 0x70f7cfe970f6d405, a2: 0x5d8, memory: {0x5d8: 836c1814ccee64f2}}
  run: lwi [a0, 1], ->t; sdi a1, [a2, 0]; lwi [a0, 1], ->u
  expect: {t: [0xfffffffff264eecc], u: [0x70f7cfe9], memory: {0x5d8: 05d4f670e9cff770}}
- name: 4 bytes after a swap of 8
  given: {a0: 0x5d8, a1: 0x950dccd8d68c1b50, a2: 0x5d8, memory: {0x5d8: 6a85322061549137}}
  run: lwi [a0, 1], ->t; swapd [a2], a1, ->a3; lwi [a0, 1], ->u
  expect: {a3: 0x379154612032856a, t: [0x37915461], u: [0xffffffff950dccd8], memory: {0x5d8: 501b8cd6d8cc0d95}}
- name: 8 bytes after a store of 8
  given: {a0: 0xa38, a1: 0x349462680ed9f6f3, a2: 0xa38, memory: {0xa38: 1a9c515cca0a5aa2}}
  run: ldi [a0, 0], ->t; sdi a1, [a2, 0]; ldi [a0, 0], ->u
  expect: {t: [0xa25a0aca5c519c1a], u: [0x349462680ed9f6f3], memory: {0xa38: f3f6d90e68629434}}
- name: 8 bytes after a swap of 8
  given: {a0: 0xa38, a1: 0x78ff018cfa356503, a2: 0xa38, memory: {0xa38: f9e4ce862cbe1fe2}}
  run: ldi [a0, 0], ->t; swapd [a2], a1, ->a3; ldi [a0, 0], ->u
  expect: {a3: 0xe21fbe2c86cee4f9, t: [0xe21fbe2c86cee4f9], u: [0x78ff018cfa356503], memory: {0xa38: 036535fa8c01ff78}}
