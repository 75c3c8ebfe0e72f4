id: AVS-SCALAR-SH-U-0590-001
summary: SH.U in 0.59.0
instruction: SH.U
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x9f4127938ad424fc, a1: 0x4cb, a2: 3, memory: {0x4c8: 890a}}
    run: 0x1641d049
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x2fef742de157511b, a0: 0x6aee7f2fa00a756d, a1: 0xfef59562076f4480, a2: 0x4ecb3ba788d003d8, a3: 0xa319cd67d33dcf02, a4: 0x84ab0d785fb5aebf, a5: 0x3cc7c89324c716db, a7: 0x577, ra: 0xffffffff000006f4, s0: 0x78f, s1: 0x503, s2: 0x918, s3: 0x781, s4: 0xae6, s6: -5, s7: -14, s8: 1, x0: -9, x1: 12, x2: 5, x3: 8, memory: {0x4fa: 7723, 0x572: c710, 0x6e6: 597c, 0x786: b170, 0x790: ab01, 0x924: 9b8c, 0xaee: 0d69}}
    run: sh.u sp, [a7, s6]; sh.u a0, [ra, s7.uw]; sh.u a1, [s0, s8.sw]; sh.u a2, [s1, x0]; sh.u a3, [s2, x1]; sh.u a4, [s3, x2.uw]; sh.u a5, [s4, x3.sw]
    expect: {memory: {0x4fa: d803, 0x572: 1b51, 0x6e6: 6d75, 0x786: bfae, 0x790: 8044, 0x924: 02cf, 0xaee: db16}}
  - name: turns 7 to 13
    given: {sp: -3, a0: 13, a1: -13, a2: -6, a3: -9, a4: 2, a5: -6, a6: 0xdb8a3067faad39be, a7: 0x481cb068562920ee, ra: 0x5002d4ee5c37a26d, s0: 0x61f8432c1427c67, s1: 0xeb698d48111c7e4e, s2: 0x800a068ffcbb52ed, s3: 0xd9b3b840c467c881, s5: 0x457, s6: 0xa67, s7: 0xffffffff000004d1, s8: 0x6ac, x0: 0x58f, x1: 0x95a, x2: 0xffffffff000005a0, memory: {0x454: 6706, 0x4c4: 5d98, 0x586: eb09, 0x59a: f9c5, 0x6a6: db65, 0x95c: 5d9a, 0xa74: d311}}
    run: sh.u a6, [s5, sp]; sh.u a7, [s6, a0]; sh.u ra, [s7, a1.uw]; sh.u s0, [s8, a2.sw]; sh.u s1, [x0, a3]; sh.u s2, [x1, a4]; sh.u s3, [x2, a5.uw]
    expect: {memory: {0x454: be39, 0x4c4: 6da2, 0x586: 4e7e, 0x59a: 81c8, 0x6a6: 677c, 0x95c: ed52, 0xa74: ee20}}
  - name: turns 14 to 20
    given: {sp: 0x543, a0: 0x96c, a1: 0xa08, a2: 0x7e1, a3: 0x816, a4: 0x8ca, a6: -15, a7: -5, ra: -14, s0: 6, s1: 1, s2: 12, s3: -6, s4: 0x4109f8f88ad8ffe4, s5: 0x49c305d5ae1e7174, s6: 0x2fa9799af17f1aa1, s7: 0x85aa9d6b8f524b42, s8: 0x61e53ac0bff0b1ee, x0: 0xa0f1413779feafcc, x1: 0x1673db7090f48f07, x3: 0xa53, memory: {0x53e: b346, 0x7e2: b53d, 0x822: 3390, 0x8c4: f7d5, 0x95e: 2120, 0xa0e: 1f87, 0xa44: 619d}}
    run: sh.u s4, [x3, a6.sw]; sh.u s5, [sp, a7]; sh.u s6, [a0, ra]; sh.u s7, [a1, s0.uw]; sh.u s8, [a2, s1.sw]; sh.u x0, [a3, s2]; sh.u x1, [a4, s3]
    expect: {memory: {0x53e: 7471, 0x7e2: eeb1, 0x822: ccaf, 0x8c4: 078f, 0x95e: a11a, 0xa0e: 424b, 0xa44: e4ff}}
  - name: turns 21 to 24
    given: {sp: 0x963cb22ad69eb691, a5: 0xffffffff00000677, a6: 0x5d2, a7: 0x481, s4: -1, s5: -8, s6: 13, x2: 0xb2e13e81589e4ae9, x3: 0x13abaf9a74f8f903, t: [0x43f33ebb406cb68d, 0x652, -8], memory: {0x48e: 938e, 0x5ca: 31ac, 0x64a: 47a7, 0x676: adfd}}
    run: sh.u x2, [a5, s4.uw]; sh.u x3, [a6, s5.sw]; sh.u sp, [a7, s6]; sh.u t#1, [t#2, t#3]
    expect: {memory: {0x48e: 91b6, 0x5ca: 03f9, 0x64a: 8db6, 0x676: e94a}}
  - name: turns 25
    given: {t: [24, 0x8876562f3da4a20e, 0x99c, 8], memory: {0x9a4: 6381}}
    run: sh.u t#2, [t#3, t#4.uw]
    expect: {memory: {0x9a4: 0ea2}}
  - name: turns 26
    given: {t: [24, 25, 0x7c873448a96ab338, 0x9a9], u: [15], memory: {0x9b8: 0349}}
    run: sh.u t#3, [t#4, u#1.sw]
    expect: {memory: {0x9b8: 38b3}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x516adb9652647543], u: [0x7f2, 8], memory: {0x7fa: 97d4}}
    run: sh.u t#4, [u#1, u#2]
    expect: {memory: {0x7fa: 4375}}
  - name: turns 28
    given: {u: [0xdca33091108c137f, 0x6da, -14], memory: {0x6cc: c330}}
    run: sh.u u#1, [u#2, u#3]
    expect: {memory: {0x6cc: 7f13}}
  - name: turns 29
    given: {u: [28, 0x65a4a482b0566dd0, 0x48f, 15], memory: {0x49e: 8d6d}}
    run: sh.u u#2, [u#3, u#4.uw]
    expect: {memory: {0x49e: d0}}
  - name: turns 30
    given: {t: [-7], u: [28, 29, 0xa3cfa8b1d1219dc3, 0x715], memory: {0x70e: cd1f}}
    run: sh.u u#3, [u#4, t#1.sw]
    expect: {memory: {0x70e: c39d}}
  - name: turns 31
    given: {t: [0x81c, 6], u: [28, 29, 30, 0xf0744df5d8ccb882], memory: {0x822: 5f18}}
    run: sh.u u#4, [t#1, t#2]
    expect: {memory: {0x822: 82b8}}
