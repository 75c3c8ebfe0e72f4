id: AVS-SCALAR-SW-U-0590-001
summary: SW.U in 0.59.0
instruction: SW.U
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xc221d24ea131ad44, a1: 0x4c3, a2: 3, memory: {0x4c0: 3580ec0c}}
    run: 0x1641e049
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x7d14598eef3cb6d2, a0: 0x3925fb12dd8c230e, a1: 0x74e5f725bd8f6fd1, a2: 0xa12f999413232a37, a3: 0xc844b48df72fb97, a4: 0x4f310b2426c93a8b, a5: 0x159456073f5360e0, a7: 0x957, ra: 0xffffffff00000646, s0: 0x4bf, s1: 0x855, s2: 0x4e7, s3: 0xffffffff00000a8d, s4: 0x7d2, s6: 9, s7: -14, s8: 1, x0: -9, x1: 1, x2: -5, x3: 2, memory: {0x4c0: e5d97cb3, 0x4e8: d3c1fd86, 0x638: 3914f036, 0x7d4: abf6f749, 0x84c: 6ffab123, 0x960: 0d804433, 0xa88: 1979964f}}
    run: sw.u sp, [a7, s6]; sw.u a0, [ra, s7.uw]; sw.u a1, [s0, s8.sw]; sw.u a2, [s1, x0]; sw.u a3, [s2, x1]; sw.u a4, [s3, x2.uw]; sw.u a5, [s4, x3.sw]
    expect: {memory: {0x4c0: d16f8fbd, 0x4e8: 97fb72df, 0x638: 0e238cdd, 0x7d4: e060533f, 0x84c: 372a2313, 0x960: d2b63cef, 0xa88: 8b3ac926}}
  - name: turns 7 to 13
    given: {sp: -8, a0: -2, a1: -5, a2: 6, a3: 15, a4: 2, a5: -12, a6: 0x348d75f73dff4bdb, a7: 0x278f27f9125e9765, ra: 0xe584802dab06feab, s0: 0x4cfb5af84d169c98, s1: 0x6fc775702796061f, s2: 0x9a7eae7ae5893b14, s3: 0x86d077bff338975a, s5: 0x684, s6: 0x7a2, s7: 0xffffffff000005d5, s8: 0xabe, x0: 0x4dd, x1: 0xa16, x2: 0xffffffff00000858, memory: {0x4ec: c944b6af, 0x5d0: f7c68b64, 0x67c: e572122f, 0x7a0: 6fa317a0, 0x84c: 9dc45527, 0xa18: 4d3ed89e, 0xac4: b1b9e35d}}
    run: sw.u a6, [s5, sp]; sw.u a7, [s6, a0]; sw.u ra, [s7, a1.uw]; sw.u s0, [s8, a2.sw]; sw.u s1, [x0, a3]; sw.u s2, [x1, a4]; sw.u s3, [x2, a5.uw]
    expect: {memory: {0x4ec: 1f069627, 0x5d0: abfe06ab, 0x67c: db4bff3d, 0x7a0: 65975e12, 0x84c: 5a9738f3, 0xa18: 143b89e5, 0xac4: 989c164d}}
  - name: turns 14 to 20
    given: {sp: 0x5b3, a0: 0x4a6, a1: 0xffffffff00000a07, a2: 0x946, a3: 0x76a, a4: 0x5d4, a6: 2, a7: 9, ra: -6, s0: -11, s1: 2, s2: 6, s3: 12, s4: 0x897a7a65b942a81a, s5: 0xe030531a4de4fc6a, s6: 0xc7f2b9c6928287f3, s7: 0x374466fbc66f8f75, s8: 0x843325e240bf5724, x0: 0x76a384e296c5c476, x1: 0x7febd7bef33d40af, x3: 0x762, memory: {0x4a0: bb3203ad, 0x5bc: 37dfa7fc, 0x5e0: 9dc0ad98, 0x764: c9b974fa, 0x770: e17bd1b3, 0x948: 39b4701d, 0x9fc: 1f737085}}
    run: sw.u s4, [x3, a6.sw]; sw.u s5, [sp, a7]; sw.u s6, [a0, ra]; sw.u s7, [a1, s0.uw]; sw.u s8, [a2, s1.sw]; sw.u x0, [a3, s2]; sw.u x1, [a4, s3]
    expect: {memory: {0x4a0: f3878292, 0x5bc: 6afce44d, 0x5e0: af403df3, 0x764: 1aa842b9, 0x770: 76c4c596, 0x948: 2457bf40, 0x9fc: 758f6fc6}}
  - name: turns 21 to 24
    given: {sp: 0x8432ea2c6c58b670, a5: 0xffffffff00000524, a6: 0x6c2, a7: 0x8a0, s4: -12, s5: 6, s6: -4, x2: 0x673ce691d80d8db2, x3: 0x182b7fc8290c291c, t: [0xa510e79e84a1fba7, 0x4b0, 12], memory: {0x4bc: f7efd517, 0x518: ddb0271d, 0x6c8: 8f79e98d, 0x89c: c71e5402}}
    run: sw.u x2, [a5, s4.uw]; sw.u x3, [a6, s5.sw]; sw.u sp, [a7, s6]; sw.u t#1, [t#2, t#3]
    expect: {memory: {0x4bc: a7fba184, 0x518: b28d0dd8, 0x6c8: 1c290c29, 0x89c: 70b6586c}}
  - name: turns 25
    given: {t: [24, 0xa56c856fca899d5b, 0x6f2, 2], memory: {0x6f4: b5d10e1e}}
    run: sw.u t#2, [t#3, t#4.uw]
    expect: {memory: {0x6f4: 5b9d89ca}}
  - name: turns 26
    given: {t: [24, 25, 0xcff6707d5d532894, 0x4c2], u: [-6], memory: {0x4bc: 27f89717}}
    run: sw.u t#3, [t#4, u#1.sw]
    expect: {memory: {0x4bc: 9428535d}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xd8631bc3760b306f], u: [0x817, -11], memory: {0x80c: 23e4542d}}
    run: sw.u t#4, [u#1, u#2]
    expect: {memory: {0x80c: 6f300b76}}
  - name: turns 28
    given: {u: [0x39f6d06baf0322bf, 0x8c0, 4], memory: {0x8c4: 3f60fb95}}
    run: sw.u u#1, [u#2, u#3]
    expect: {memory: {0x8c4: bf2203af}}
  - name: turns 29
    given: {u: [28, 0x41f9205ceee59375, 0x6e0, 4], memory: {0x6e4: e1b27595}}
    run: sw.u u#2, [u#3, u#4.uw]
    expect: {memory: {0x6e4: 7593e5ee}}
  - name: turns 30
    given: {t: [6], u: [28, 29, 0xeac62161046425b9, 0x7d2], memory: {0x7d8: e5f4b6c8}}
    run: sw.u u#3, [u#4, t#1.sw]
    expect: {memory: {0x7d8: b9256404}}
  - name: turns 31
    given: {t: [0xa11, 3], u: [28, 29, 30, 0x9e1040d013efb278], memory: {0xa14: 4396b3d7}}
    run: sw.u u#4, [t#1, t#2]
    expect: {memory: {0xa14: 78b2ef13}}
