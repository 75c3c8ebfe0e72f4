id: PTO-AVS-AGU-HL-SWIP-U-ALIAS-001
summary: "HL.SWIP.U: routing, aliasing, nowhere, every code"
instruction: HL.SWIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x7cc, 0x5f18794b515e2470], u: [28, 29, 30, 0x14b348d319c12d3], memory: {0x7d4: 035f29baad661437}}
    run: hl.swip.u t#4, u#4, [t#3, 8]
    expect: {memory: {0x7d4: 70245e51d3129c31}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x9476e56aaad20db5], u: [28, 29, 0x745, 0x408d70203906a6a1], memory: {0x74c: e3fa8c38eb0097c0}}
    run: hl.swip.u u#4, t#4, [u#3, 7]
    expect: {memory: {0x74c: a1a60639b50dd2aa}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x93b, memory: {0x940: c79aa64e534f1c7d}}
    run: hl.swip.u x3, x3, [x3, 5]
    expect: {memory: {0x940: 3b0900003b090000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xb1a6176d3a8581d1, a1: 0xa48, memory: {0xa4c: 3fa51e77791d7ae0}}
    run: hl.swip.u zero, a0, [a1, 4]
    expect: {memory: {0xa4c: 00000000d181853a}}
  - name: SrcD1 is zero
    given: {a0: 0xdfddc4cf6b86a9a3, a1: 0x9f1, memory: {0x9e4: b193a12a09f40427}}
    run: hl.swip.u a0, zero, [a1, -13]
    expect: {memory: {0x9e4: a3a9866b00000000}}
  - name: SrcR is zero
    given: {a0: 0x86f4bc620d9512c4, a1: 0x2cd847246ea02b96, memory: {0xa10: 23927542e53e6c32}}
    run: hl.swip.u a0, a1, [zero, 0xa10]
    expect: {memory: {0xa10: c412950d962ba06e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0xf39e341b75add668, a0: 0x701444f414cfa132, a1: 0xf9259742234ab158, a2: 0x4879f38aebb3ba45, a3: 0x10cc691a1d117c87, a4: 0x48b58e1f732be92a, a5: 0x33e6236508dd8b20, a6: 0x1812d9a281e0197a, a7: 0x4deb2fb5aa08d332, ra: 0xc84a0f5feb9ed23a, s0: 0x754d24f0c54fc575, s1: 0xf1a2b50c5d86817f, s2: 0x97718ae98cccfa8f, s3: 0xb022f9a13835fe26, s4: 0xa3c826e05b0fc994, s5: 0x465, s6: 0x5dc, s7: 0x75f, s8: 0xaf1, x0: 0xffffffffffff07e9, x1: 0x10938, x2: 0xae9, x3: 0x6fb, memory: {0x464: 11e513a981ee17e1, 0x5dc: d34b3348abf58a58, 0x6ec: f107008d49c6888b, 0x760: cf614bd96d84aa26, 0x7e8: 59cf02e4c3c9dccd, 0x938: b912adf57fe63756, 0xadc: a7d40e955b6c269f, 0xaf0: 677e1149fba7b7f2}}
    run: |
      hl.swip.u zero, a6, [s5, -1]
      hl.swip.u sp, a7, [s6, 0]
      hl.swip.u a0, ra, [s7, 1]
      hl.swip.u a1, s0, [s8, -1]
      hl.swip.u a2, s1, [x0, 0xffff]
      hl.swip.u a3, s2, [x1, -0x10000]
      hl.swip.u a4, s3, [x2, -13]
      hl.swip.u a5, s4, [x3, -15]
    expect: {memory: {0x464: 000000007a19e081, 0x5dc: 68d6ad7532d308aa, 0x6ec: 208bdd0894c90f5b, 0x760: 32a1cf143ad29eeb, 0x7e8: 45bab3eb7f81865d, 0x938: 877c111d8ffacc8c, 0xadc: 2ae92b7326fe3538, 0xaf0: 58b14a2375c54fc5}}
  - name: turns 8 to 15
    given: {sp: 0x819, a0: 0x56a, a1: 0x73d, a2: 0x9e0, a3: 0x705, a4: 0x95e, a5: 0x83c, a6: 0x43c317d966bf506a, a7: 0xf9ffef904866a087, ra: 0x789a4d44da839a25, s0: 0x173665e442df4cf5, s1: 0x2b1052b56fefca5e, s2: 0x970f3674d2a2eb77, s3: 0x40adebb0f86f6432, s4: 0x864a15073b0a85e8, s5: 0xb30bdbedcd3fe14c, s6: 0x5ec117723c0b252b, s7: 0xda305e0b896b1849, s8: 0x31866e1ccd7ae1dc, x0: 0x30bd64c1255dcd34, x1: 0xbfc9a9098943d9f7, x2: 0x7ff8babbede13f70, x3: 0x4e4061d29d71d71d, memory: {0x480: 6da71ce4990f834c, 0x578: 0be76fe69392df2d, 0x704: 2ffe2d254977a386, 0x738: 076d7e8c619d5fdf, 0x828: 6385a07685c6ffce, 0x848: 0989bf439565090d, 0x954: 2bbfa0e92d93e346, 0x9e4: b79c69ddc9b6cb1e}}
    run: |
      hl.swip.u a6, s5, [zero, 0x480]
      hl.swip.u a7, s6, [sp, 15]
      hl.swip.u ra, s7, [a0, 14]
      hl.swip.u s0, s8, [a1, -5]
      hl.swip.u s1, x0, [a2, 4]
      hl.swip.u s2, x1, [a3, -1]
      hl.swip.u s3, x2, [a4, -10]
      hl.swip.u s4, x3, [a5, 12]
    expect: {memory: {0x480: 6a50bf664ce13fcd, 0x578: 259a83da49186b89, 0x704: 77eba2d2f7d94389, 0x738: f54cdf42dce17acd, 0x828: 87a066482b250b3c, 0x848: e8850a3b1dd7719d, 0x954: 32646ff8703fe1ed, 0x9e4: 5ecaef6f34cd5d25}}
  - name: turns 16 to 23
    given: {sp: 0x4a7833a5577cedad, a0: 0xda0a802b199b7cb9, a1: 0x3dccd7ebbc88ff16, a2: 0x3353fd4e1b3d94cd, a3: 0xe8b04cd46713e16a, a4: 0x8e095d5b0139b3ae, a5: 0x4969a9e958a447e, a6: 0x622, a7: 0xa29, ra: 0xa8a, s0: 0x6ad, s1: 0x832, s2: 0x6f5, s3: 0x97b, s4: 0x9ff, s5: 0x9f87443296084197, s6: 0x5c4b71bba1766d8b, s7: 0x825d352853309eb8, s8: 0x6579e76ac1553c88, x0: 0x63ce01e46cb4e066, x1: 0x248f9380111c290f, x2: 0x5f53ed69b6d83328, x3: 0x9313d441e60703e0, memory: {0x614: 454b8763f9b0658e, 0x6ac: 893a3e08e509a8cb, 0x6ec: fd16486681c57cb0, 0x824: 09f37161d51ac886, 0x97c: d32323ac4f92e3d8, 0x9f0: 8560f4fc1bcae1df, 0xa1c: 3777cb125566eb44, 0xa84: f13fffc3c14c762a}}
    run: |
      hl.swip.u s5, zero, [a6, -14]
      hl.swip.u s6, sp, [a7, -13]
      hl.swip.u s7, a0, [ra, -6]
      hl.swip.u s8, a1, [s0, -1]
      hl.swip.u x0, a2, [s1, -14]
      hl.swip.u x1, a3, [s2, -9]
      hl.swip.u x2, a4, [s3, 1]
      hl.swip.u x3, a5, [s4, -15]
    expect: {memory: {0x614: 9741089600000000, 0x6ac: 883c55c116ff88bc, 0x6ec: 0f291c116ae11367, 0x824: 66e0b46ccd943d1b, 0x97c: 2833d8b6aeb33901, 0x9f0: e00307e67e448a95, 0xa1c: 8b6d76a1aded7c57, 0xa84: b89e3053b97c9b19}}
  - name: turns 24
    given: {t: [0xfa9f16105f7fa666, 0xba34716c7148576a, 0x9c6], memory: {0x9c4: 7bb54fe5bb326f6b}}
    run: hl.swip.u t#1, t#2, [t#3, -2]
    expect: {memory: {0x9c4: 66a67f5f6a574871}}
  - name: turns 25
    given: {t: [24, 0xe1e3a012c7d6e02, 0x2f543de0f7208861, 0x8aa], memory: {0x8a8: bd98a253f1840e4a}}
    run: hl.swip.u t#2, t#3, [t#4, -2]
    expect: {memory: {0x8a8: 026e7d2c618820f7}}
  - name: turns 26
    given: {t: [24, 25, 0x90afdea63f854a8a, 0x6fcdfac399773d4c], u: [0x5db], memory: {0x5d8: 4d12d922dd286a3c}}
    run: hl.swip.u t#3, t#4, [u#1, -3]
    expect: {memory: {0x5d8: 8a4a853f4c3d7799}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xfe8321cc44b5b8a0], u: [0x441ba4b8f7b9db30, 0x7a6], memory: {0x7b4: bf314f2421b536db}}
    run: hl.swip.u t#4, u#1, [u#2, 14]
    expect: {memory: {0x7b4: a0b8b54430dbb9f7}}
  - name: turns 28
    given: {u: [0x89b8198b3e4be663, 0xe233b01bd22819ae, 0xaf0], memory: {0xafc: 91efcb9589db0df7}}
    run: hl.swip.u u#1, u#2, [u#3, 12]
    expect: {memory: {0xafc: 63e64b3eae1928d2}}
  - name: turns 29
    given: {u: [28, 0xec3b9112745fd86b, 0xee6aedd83b555cd6, 0x4e5], memory: {0x4e0: 273e625323406dce}}
    run: hl.swip.u u#2, u#3, [u#4, -5]
    expect: {memory: {0x4e0: 6bd85f74d65c553b}}
  - name: turns 30
    given: {t: [0x8aa], u: [28, 29, 0xf7442f80f5f28497, 0xd55e4af63ef23e94], memory: {0x8a4: f338ce6cbb84490f}}
    run: hl.swip.u u#3, u#4, [t#1, -6]
    expect: {memory: {0x8a4: 9784f2f5943ef23e}}
  - name: turns 31
    given: {t: [0xce9ecab591f79940, 0x9de], u: [28, 29, 30, 0x822e6aab19bc1032], memory: {0x9d0: 9b1f8c335b3ac2e9}}
    run: hl.swip.u u#4, t#1, [t#2, -14]
    expect: {memory: {0x9d0: 3210bc194099f791}}
