id: PTO-AVS-AGU-SD-ALIAS-001
summary: "SD: routing, aliasing, nowhere, every code"
instruction: SD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [-10, 25, 26, 0x9e8f9e80b041ece8], u: [28, 29, 30, 0x690], memory: {0x640: c78fb56115d07834}}
    run: sd t#4, [u#4, t#1<<3]
    expect: {memory: {0x640: e8ec41b0809e8f9e}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5c0], u: [28, 29, -1, 0xed3740b8fd2f03f2], memory: {0x5b8: added06fa97b41e4}}
    run: sd u#4, [t#4, u#3<<3]
    expect: {memory: {0x5b8: f2032ffdb84037ed}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xb8, memory: {0x678: ab80e4d8ef6117c9}}
    run: sd x3, [x3, x3<<3]
    expect: {memory: {0x678: b800000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x510, a1: 12, memory: {0x570: 2b00d83cd1d94b94}}
    run: sd zero, [a0, a1<<3]
    expect: {memory: {0x570: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x80d6f842b76f2f98, a1: 0x14e, memory: {0xa70: e3cc70cc49cba35a}}
    run: sd a0, [zero, a1<<3]
    expect: {memory: {0xa70: 982f6fb742f8d680}}
  - name: SrcR is zero
    given: {a0: 0x9d6e1728a3a663c2, a1: 0x9a8, memory: {0x9a8: 9fdbe923a284e1f8}}
    run: sd a0, [a1, zero<<3]
    expect: {memory: {0x9a8: c263a6a328176e9d}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0xd8ac4d92fc79fe5, a0: 0xbffaf08160658d0, a1: 0x700c9259e4231072, a2: 0xa4976dbf471175e1, a3: 0x840db4a33743e7dd, a4: 0x783a00023a7274cd, a5: 0x3142dde55b90e01, a6: 0x6c8, a7: 0xfffffff800000640, ra: 0x648, s0: 0x6a8, s1: 0x600, s2: 0xfffffff8000004f0, s3: 0x878, s4: 0x580, s5: 2, s6: -13, s7: -15, s8: -3, x0: 7, x1: -12, x2: 12, x3: 14, memory: {0x490: 2175f87eab77df6b, 0x5c8: a3eb9ac2b6b00e62 d79a939995e66935 d9d8563f09222834, 0x5f0: 918c278ea02b3b48, 0x690: 37957d86828ff146, 0x6b8: 93ba1ebb016c1a1d, 0x8d8: 7d5fb715f6dcf20d}}
    run: |
      sd zero, [a6, s5.neg<<3]
      sd sp, [a7, s6.uw<<3]
      sd a0, [ra, s7.sw<<3]
      sd a1, [s0, s8<<3]
      sd a2, [s1, x0.neg<<3]
      sd a3, [s2, x1.uw<<3]
      sd a4, [s3, x2.sw<<3]
      sd a5, [s4, x3<<3]
    expect: {memory: {0x490: dde74337a3b40d84, 0x5c8: e1751147bf6d97a4 d058061608afff0b e59fc72fd9c48a0d, 0x5f0: 010eb955de2d1403, 0x690: 721023e459920c70, 0x6b8: 0000000000000000, 0x8d8: cd74723a02003a78}}
  - name: turns 8 to 15
    given: {sp: -5, a0: 14, a1: 12, a2: 12, a3: -2, a4: 10, a5: -4, a6: 0x629e477af61ed65a, a7: 0x64cfde7fc58a7807, ra: 0x972778dd66834238, s0: 0xc8e0305cadf94178, s1: 0xebc07a36013a1c29, s2: 0xe4f64fcc7a8823cb, s3: 0xe8e4d0b459467baf, s4: 0xf4c4724ec80049e1, s5: 0x980, s6: 0xfffffff800000838, s7: 0x7e0, s8: 0x8b0, x0: 0xab0, x1: 0xfffffff8000009c0, x2: 0xa18, x3: 0x5b8, memory: {0x598: 5d8dc300726a87e1, 0x810: 6d500b13ac611614, 0x850: 8fe0e494d839eff0, 0x910: 4ffb1cddda00c86b, 0x980: 4b57b3e3171429b3, 0x9b0: 53dc2842615af777, 0xa50: afc1119369b61db2, 0xa68: b1b61c5d2cb6fb41}}
    run: |
      sd a6, [s5, zero.neg<<3]
      sd a7, [s6, sp.uw<<3]
      sd ra, [s7, a0.sw<<3]
      sd s0, [s8, a1<<3]
      sd s1, [x0, a2.neg<<3]
      sd s2, [x1, a3.uw<<3]
      sd s3, [x2, a4.sw<<3]
      sd s4, [x3, a5<<3]
    expect: {memory: {0x598: e14900c84e72c4f4, 0x810: 07788ac57fdecf64, 0x850: 38428366dd782797, 0x910: 7841f9ad5c30e0c8, 0x980: 5ad61ef67a479e62, 0x9b0: cb23887acc4ff6e4, 0xa50: 291c3a01367ac0eb, 0xa68: af7b4659b4d0e4e8}}
  - name: turns 17 to 23
    given: {sp: 0x998, a0: 0x5e0, a1: 0x6a0, a2: 0x8c0, a3: 0x448, a4: 0x970, a5: 0x960, a7: 14, ra: -2, s0: 14, s1: 15, s2: 10, s3: 1, s4: -10, s6: 0xb4e0d16a35b8f40b, s7: 0x2e57dfec70e4c309, s8: 0xf0576ad60fc9dcea, x0: 0xe48f9bf074a49ff2, x1: 0x5ca1c1a03f67b071, x2: 0x88d05eb0be66038c, x3: 0x40581b14782500ab, memory: {0x498: 73cdafc1d7620605, 0x5d0: 7f56e25643c0f939, 0x710: df02bcf95d016f9d, 0x848: 37981636adc31ff2, 0x910: c3c92aa2f889042c, 0x978: fd059d5106495d6c, 0xa08: 59cb76a9e9bb29b2}}
    run: |
      sd s6, [sp, a7.uw<<3]
      sd s7, [a0, ra.sw<<3]
      sd s8, [a1, s0<<3]
      sd x0, [a2, s1.neg<<3]
      sd x1, [a3, s2.uw<<3]
      sd x2, [a4, s3.sw<<3]
      sd x3, [a5, s4<<3]
    expect: {memory: {0x498: 71b0673fa0c1a15c, 0x5d0: 09c3e470ecdf572e, 0x710: eadcc90fd66a57f0, 0x848: f29fa474f09b8fe4, 0x910: ab002578141b5840, 0x978: 8c0366beb05ed088, 0xa08: 0bf4b8356ad1e0b4}}
  - name: turns 24
    given: {t: [0x9c47880368e21f90, 0x7b0, 12], memory: {0x750: b1af1efc658906a7}}
    run: sd t#1, [t#2, t#3.neg<<3]
    expect: {memory: {0x750: 901fe2680388479c}}
  - name: turns 25
    given: {t: [24, 0xb51d32455ad50d19, 0xfffffff8000006c0, -2], memory: {0x6b0: cd2641b389f3092e}}
    run: sd t#2, [t#3, t#4.uw<<3]
    expect: {memory: {0x6b0: 190dd55a45321db5}}
  - name: turns 26
    given: {t: [24, 25, 0xa83cb6bd44155aa5, 0x8a8], u: [-6], memory: {0x878: 67c204e48d0f8443}}
    run: sd t#3, [t#4, u#1.sw<<3]
    expect: {memory: {0x878: a55a1544bdb63ca8}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x9383b8f97d38aebd], u: [0x520, -4], memory: {0x500: 8749e99d0fbe11a2}}
    run: sd t#4, [u#1, u#2<<3]
    expect: {memory: {0x500: bdae387df9b88393}}
  - name: turns 28
    given: {u: [0xeb206693f58644c, 0x8f0, -7], memory: {0x928: 258fd1dbea54307f}}
    run: sd u#1, [u#2, u#3.neg<<3]
    expect: {memory: {0x928: 4c64583f6906b20e}}
  - name: turns 29
    given: {u: [28, 0x8074e017f36654fe, 0xfffffff800000a48, -12], memory: {0x9e8: a1fb77ede3ade27b}}
    run: sd u#2, [u#3, u#4.uw<<3]
    expect: {memory: {0x9e8: fe5466f317e07480}}
  - name: turns 30
    given: {t: [5], u: [28, 29, 0x7f2c95d0641a5872, 0x4f0], memory: {0x518: 27d5872d86591ffb}}
    run: sd u#3, [u#4, t#1.sw<<3]
    expect: {memory: {0x518: 72581a64d0952c7f}}
  - name: turns 31
    given: {t: [0x600, 2], u: [28, 29, 30, 0xf5a21233d8c0a7c8], memory: {0x610: 85d5c623a6bddf5a}}
    run: sd u#4, [t#1, t#2<<3]
    expect: {memory: {0x610: c8a7c0d83312a2f5}}
