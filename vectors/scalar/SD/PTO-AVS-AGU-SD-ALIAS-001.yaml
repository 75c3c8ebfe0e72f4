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
    given: {a0: 0x80d6f842b76f2f98, a1: 13, memory: {0x68: e3cc70cc49cba35a}}
    run: sd a0, [zero, a1<<3]
    expect: {memory: {0x68: 982f6fb742f8d680}}
  - name: SrcR is zero
    given: {a0: 0x9d6e1728a3a663c2, a1: 0x960, memory: {0x960: 9fdbe923a284e1f8}}
    run: sd a0, [a1, zero<<3]
    expect: {memory: {0x960: c263a6a328176e9d}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc3623d618ed811b, a0: 0xd8ac4d92fc79fe5, a1: 0xbffaf08160658d0, a2: 0x700c9259e4231072, a3: 0xa4976dbf471175e1, a4: 0x840db4a33743e7dd, a5: 0x783a00023a7274cd, a7: 0x6c8, ra: 0xfffffff800000640, s0: 0x648, s1: 0x6a8, s2: 0x600, s3: 0xfffffff8000004f0, s4: 0x878, s6: 2, s7: -13, s8: -15, x0: -3, x1: 7, x2: -12, x3: 12, memory: {0x490: 2175f87eab77df6b, 0x5c8: a3eb9ac2b6b00e62 d79a939995e66935 d9d8563f09222834, 0x690: 37957d86828ff146, 0x6b8: 93ba1ebb016c1a1d, 0x8d8: 7d5fb715f6dcf20d}}
    run: sd sp, [a7, s6.neg<<3]; sd a0, [ra, s7.uw<<3]; sd a1, [s0, s8.sw<<3]; sd a2, [s1, x0<<3]; sd a3, [s2, x1.neg<<3]; sd a4, [s3, x2.uw<<3]; sd a5, [s4, x3.sw<<3]
    expect: {memory: {0x490: dde74337a3b40d84, 0x5c8: e1751147bf6d97a4 d058061608afff0b e59fc72fd9c48a0d, 0x690: 721023e459920c70, 0x6b8: 1b81ed18d623360c, 0x8d8: cd74723a02003a78}}
  - name: turns 7 to 13
    given: {sp: 14, a0: 7, a1: -5, a2: 14, a3: 12, a4: 12, a5: -2, a6: 0x3142dde55b90e01, a7: 0x629e477af61ed65a, ra: 0x64cfde7fc58a7807, s0: 0x972778dd66834238, s1: 0xc8e0305cadf94178, s2: 0xebc07a36013a1c29, s3: 0xe4f64fcc7a8823cb, s5: 0x580, s6: 0x9b8, s7: 0xfffffff800000838, s8: 0x7e0, x0: 0x8b0, x1: 0xab0, x2: 0xfffffff8000009c0, memory: {0x5f0: 918c278ea02b3b48, 0x810: 6d500b13ac611614, 0x850: 8fe0e494d839eff0, 0x910: 4ffb1cddda00c86b, 0x980: 4b57b3e3171429b3, 0x9b0: 53dc2842615af777, 0xa50: afc1119369b61db2}}
    run: sd a6, [s5, sp<<3]; sd a7, [s6, a0.neg<<3]; sd ra, [s7, a1.uw<<3]; sd s0, [s8, a2.sw<<3]; sd s1, [x0, a3<<3]; sd s2, [x1, a4.neg<<3]; sd s3, [x2, a5.uw<<3]
    expect: {memory: {0x5f0: 010eb955de2d1403, 0x810: 07788ac57fdecf64, 0x850: 38428366dd782797, 0x910: 7841f9ad5c30e0c8, 0x980: 5ad61ef67a479e62, 0x9b0: cb23887acc4ff6e4, 0xa50: 291c3a01367ac0eb}}
  - name: turns 14 to 20
    given: {sp: 0x5b8, a0: 0x7b0, a1: 0xfffffff8000009a0, a2: 0x5d0, a3: 0x8b0, a4: 0x4e8, a6: 10, a7: -4, ra: -12, s0: -3, s1: 7, s2: 15, s3: 10, s4: 0xe8e4d0b459467baf, s5: 0xf4c4724ec80049e1, s6: 0xdac0f48769b982d8, s7: 0x70e4c3091d0eda4c, s8: 0xfc9dcead0b7543c, x0: 0xe48f9bf074a49ff2, x1: 0x5ca1c1a03f67b071, x3: 0xa18, memory: {0x498: 73cdafc1d7620605, 0x598: 5d8dc300726a87e1, 0x608: d76a57f0de02bcf9, 0x810: 0bf4b8356ad1e0b4, 0x928: 37981636adc31ff2, 0x988: eddf572e7e56e256, 0xa68: b1b61c5d2cb6fb41}}
    run: sd s4, [x3, a6.sw<<3]; sd s5, [sp, a7<<3]; sd s6, [a0, ra.neg<<3]; sd s7, [a1, s0.uw<<3]; sd s8, [a2, s1.sw<<3]; sd x0, [a3, s2<<3]; sd x1, [a4, s3.neg<<3]
    expect: {memory: {0x498: 71b0673fa0c1a15c, 0x598: e14900c84e72c4f4, 0x608: 3c54b7d0eadcc90f, 0x810: d882b96987f4c0da, 0x928: f29fa474f09b8fe4, 0x988: 4cda0e1d09c3e470, 0xa68: af7b4659b4d0e4e8}}
  - name: turns 21 to 24
    given: {sp: 0x9c47880368e21f90, a5: 0x970, a6: 0x960, a7: 0x6f0, s4: 1, s5: -10, s6: 12, x2: 0x88d05eb0be66038c, x3: 0x40581b14782500ab, t: [0xb51d32455ad50d19, 0x6a0, -2], memory: {0x6b0: cd2641b389f3092e, 0x750: b1af1efc658906a7, 0x910: c3c92aa2f889042c, 0x978: fd059d5106495d6c}}
    run: sd x2, [a5, s4.uw<<3]; sd x3, [a6, s5.sw<<3]; sd sp, [a7, s6<<3]; sd t#1, [t#2, t#3.neg<<3]
    expect: {memory: {0x6b0: 190dd55a45321db5, 0x750: 901fe2680388479c, 0x910: ab002578141b5840, 0x978: 8c0366beb05ed088}}
  - name: turns 25
    given: {t: [24, 0xa83cb6bd44155aa5, 0xfffffff8000008a8, -6], memory: {0x878: 67c204e48d0f8443}}
    run: sd t#2, [t#3, t#4.uw<<3]
    expect: {memory: {0x878: a55a1544bdb63ca8}}
  - name: turns 26
    given: {t: [24, 25, 0x9383b8f97d38aebd, 0x520], u: [-4], memory: {0x500: 8749e99d0fbe11a2}}
    run: sd t#3, [t#4, u#1.sw<<3]
    expect: {memory: {0x500: bdae387df9b88393}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xeb206693f58644c], u: [0x960, -7], memory: {0x928: 258fd1dbea54307f}}
    run: sd t#4, [u#1, u#2<<3]
    expect: {memory: {0x928: 4c64583f6906b20e}}
  - name: turns 28
    given: {u: [0x8074e017f36654fe, 0x988, -12], memory: {0x9e8: a1fb77ede3ade27b}}
    run: sd u#1, [u#2, u#3.neg<<3]
    expect: {memory: {0x9e8: fe5466f317e07480}}
  - name: turns 29
    given: {u: [28, 0x7f2c95d0641a5872, 0x4f0, 5], memory: {0x518: 27d5872d86591ffb}}
    run: sd u#2, [u#3, u#4.uw<<3]
    expect: {memory: {0x518: 72581a64d0952c7f}}
  - name: turns 30
    given: {t: [2], u: [28, 29, 0xf5a21233d8c0a7c8, 0x600], memory: {0x610: 85d5c623a6bddf5a}}
    run: sd u#3, [u#4, t#1.sw<<3]
    expect: {memory: {0x610: c8a7c0d83312a2f5}}
  - name: turns 31
    given: {t: [0x688, -12], u: [28, 29, 30, 0x8c63538bfc2fbbd4], memory: {0x628: 17d2a181fceba4ed}}
    run: sd u#4, [t#1, t#2<<3]
    expect: {memory: {0x628: d4bb2ffc8b53638c}}
