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
    given: {a0: 0x86f4bc620d9512c4, a1: 0x2cd847246ea02b96, memory: {0x30: 23927542e53e6c32}}
    run: hl.swip.u a0, a1, [zero, 48]
    expect: {memory: {0x30: c412950d962ba06e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf37d8b3c3ca1cd38, a0: 0xf39e341b75add668, a1: 0x701444f414cfa132, a2: 0xf9259742234ab158, a3: 0x4879f38aebb3ba45, a4: 0x10cc691a1d117c87, a5: 0x48b58e1f732be92a, a7: 0x1812d9a281e0197a, ra: 0x4deb2fb5aa08d332, s0: 0xc84a0f5feb9ed23a, s1: 0x754d24f0c54fc575, s2: 0xf1a2b50c5d86817f, s3: 0x97718ae98cccfa8f, s4: 0xb022f9a13835fe26, s6: 0x465, s7: 0x5dc, s8: 0x75f, x0: 0xaf1, x1: 0xffffffffffff07e9, x2: 0x10938, x3: 0xae9, memory: {0x464: 11e513a981ee17e1, 0x5dc: d34b3348abf58a58, 0x760: cf614bd96d84aa26, 0x7e8: 59cf02e4c3c9dccd, 0x938: b912adf57fe63756, 0xadc: a7d40e955b6c269f, 0xaf0: 677e1149fba7b7f2}}
    run: |
      hl.swip.u sp, a7, [s6, -1]
      hl.swip.u a0, ra, [s7, 0]
      hl.swip.u a1, s0, [s8, 1]
      hl.swip.u a2, s1, [x0, -1]
      hl.swip.u a3, s2, [x1, 0xffff]
      hl.swip.u a4, s3, [x2, -0x10000]
      hl.swip.u a5, s4, [x3, -13]
    expect: {memory: {0x464: 38cda13c7a19e081, 0x5dc: 68d6ad7532d308aa, 0x760: 32a1cf143ad29eeb, 0x7e8: 45bab3eb7f81865d, 0x938: 877c111d8ffacc8c, 0xadc: 2ae92b7326fe3538, 0xaf0: 58b14a2375c54fc5}}
  - name: turns 7 to 13
    given: {sp: 0x6fb, a0: 0x47b, a1: 0x6d0, a2: 0xaef, a3: 0x661, a4: 0x5d1, a5: 0x4b4, a6: 0x33e6236508dd8b20, a7: 0xb30bdbedcd3fe14c, ra: 0x76a085635ec11772, s0: 0xe66fe70bda305e0b, s1: 0x8c7e6d0631866e1c, s2: 0x30bd64c1255dcd34, s3: 0x4885252686a37748, s5: 0xa3c826e05b0fc994, s6: 0xaa4342ae41ca76d, s7: 0xceffc684779e788a, s8: 0x2ddf9292e8757ea5, x0: 0xdf5f9d610473940e, x1: 0x538ba877dd699cb6, x2: 0xa28abd0be22fe70e, memory: {0x480: 990f834ceb8f417d, 0x4a8: cb5b572f33646ff8, 0x5d4: c9b6cb1e3facf658, 0x654: 550f63a26fe6e5b4, 0x6d4: 07bd0c1cc5db65c6, 0x6ec: f107008d49c6888b, 0xaf8: f7dce6f51b64b417}}
    run: |
      hl.swip.u a6, s5, [sp, -15]
      hl.swip.u a7, s6, [a0, 5]
      hl.swip.u ra, s7, [a1, 4]
      hl.swip.u s0, s8, [a2, 9]
      hl.swip.u s1, x0, [a3, -13]
      hl.swip.u s2, x1, [a4, 3]
      hl.swip.u s3, x2, [a5, -12]
    expect: {memory: {0x480: 4ce13fcd6da71ce4, 0x4a8: 4877a3860ee72fe2, 0x5d4: 34cd5d25b69c69dd, 0x654: 1c6e86310e947304, 0x6d4: 7217c15e8a789e77, 0x6ec: 208bdd0894c90f5b, 0xaf8: 0b5e30daa57e75e8}}
  - name: turns 14 to 20
    given: {sp: 0xf7a766648555da10, a0: 0x22436b1f8e65b0f8, a1: 0x44eb6655b4583a25, a2: 0xdfbdd8372a764cc0, a3: 0xf8e9be55e6ba7e90, a4: 0x86c81ad58c28b471, a6: 0x837, a7: 0x65f, ra: 0x94a, s0: 0xaae, s1: 0x6e6, s2: 0x769, s3: 0x7a2, s4: 0x81703b20a5fb63d6, s5: 0x3a96ff11eff0441f, s6: 0x700155cf63874b45, s7: 0x12cb77374a7833a5, s8: 0x419f4ab3c3ff3ff1, x0: 0xcba809e5af5e2bd4, x1: 0x6171f3093353fd4e, x3: 0xb8349b8b6aec9a68, memory: {0x65c: dd3f80817de499d2, 0x6d8: bd63ae4d410f63, 0x768: 2d0c8e7ce58b8626, 0x7a4: 593b3b974be04bdf, 0x83c: e9850a3b1dd7719d, 0x93c: cdfb9cbb9b539ad5, 0xab4: e76f605d4da96310}}
    run: |
      hl.swip.u s4, x3, [a6, 5]
      hl.swip.u s5, sp, [a7, -3]
      hl.swip.u s6, a0, [ra, -14]
      hl.swip.u s7, a1, [s0, 6]
      hl.swip.u s8, a2, [s1, -14]
      hl.swip.u x0, a3, [s2, -1]
      hl.swip.u x1, a4, [s3, 2]
    expect: {memory: {0x65c: 1f44f0ef10da5585, 0x6d8: f13fffc3c04c762a, 0x768: d42b5eaf907ebae6, 0x7a4: 4efd533371b4288c, 0x83c: d663fba5689aec6a, 0x93c: 454b8763f8b0658e, 0xab4: a533784a253a58b4}}
  - name: turns 21 to 24
    given: {sp: 0x9313d441e60703e0, a5: 0xaa0f46ed664816fc, a6: 0x8e095d5b0139b3ae, a7: 0x4969a9e958a447e, s4: 0x883, s5: 0x8e7, s6: 0x9ff, x2: 0xe8b04cd46713e16a, x3: 0x5f53ed69b6d83328, t: [0xfa9f16105f7fa666, 0xba34716c7148576a, 0x9c6], memory: {0x880: 81c57cb0a78e3edb, 0x8e8: d32323ac4f92e3d8, 0x9c4: 7bb54fe5bb326f6b, 0x9f0: 8560f4fc1bcae1df}}
    run: hl.swip.u x2, a5, [s4, -3]; hl.swip.u x3, a6, [s5, 1]; hl.swip.u sp, a7, [s6, -15]; hl.swip.u t#1, t#2, [t#3, -2]
    expect: {memory: {0x880: 6ae11367fc164866, 0x8e8: 2833d8b6aeb33901, 0x9c4: 66a67f5f6a574871, 0x9f0: e00307e67e448a95}}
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
