id: PTO-AVS-SCALAR-AGU-CANON-001
summary: "PROGRAM: agu forms"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
given: {a0: -91}
expect: {}
cases:
- name: LB
  given: {a0: 0x53e, a1: 11, a2: -91, memory: {0x549: e9}}
  run: lb [a0, a1], ->a2
  expect: {a2: -23}
- name: LH
  given: {a0: 0x6b9, a1: -15, a2: -91, memory: {0x6aa: 6953}}
  run: lh [a0, a1], ->a2
  expect: {a2: 0x5369}
- name: LW
  given: {a0: 0xa25, a1: 7, a2: -91, memory: {0xa2c: 0b94d356}}
  run: lw [a0, a1], ->a2
  expect: {a2: 0x56d3940b}
- name: LD
  given: {a0: 0x921, a1: 7, a2: -91, memory: {0x928: e17ea7a2506c35bc}}
  run: ld [a0, a1], ->a2
  expect: {a2: 0xbc356c50a2a77ee1}
- name: LBU
  given: {a0: 0xa27, a1: -8, a2: -91, memory: {0xa1f: 0d}}
  run: lbu [a0, a1], ->a2
  expect: {a2: 13}
- name: LHU
  given: {a0: 0x777, a1: 15, a2: -91, memory: {0x786: 23e9}}
  run: lhu [a0, a1], ->a2
  expect: {a2: 0xe923}
- name: LWU
  given: {a0: 0x5da, a1: -14, a2: -91, memory: {0x5cc: f95a35c9}}
  run: lwu [a0, a1], ->a2
  expect: {a2: 0xc9355af9}
- name: LBI
  given: {a0: 0xabb, a1: -91, memory: {0xab0: 3d}}
  run: lbi [a0, -11], ->a1
  expect: {a1: 61}
- name: LHI
  given: {a0: 0x704, a1: -91, memory: {0x6f6: b154}}
  run: lhi [a0, -7], ->a1
  expect: {a1: 0x54b1}
- name: LWI
  given: {a0: 0x514, a1: -91, memory: {0x508: abb86806}}
  run: lwi [a0, -3], ->a1
  expect: {a1: 0x668b8ab}
- name: LDI
  given: {a0: 0x888, a1: -91, memory: {0x8a8: f52d5a8bed39aab2}}
  run: ldi [a0, 4], ->a1
  expect: {a1: 0xb2aa39ed8b5a2df5}
- name: LBUI
  given: {a0: 0x924, a1: -91, memory: {0x92e: 57}}
  run: lbui [a0, 10], ->a1
  expect: {a1: 87}
- name: LHUI
  given: {a0: 0x94a, a1: -91, memory: {0x94c: 55e3}}
  run: lhui [a0, 1], ->a1
  expect: {a1: 0xe355}
- name: LWUI
  given: {a0: 0x568, a1: -91, memory: {0x558: d3689293}}
  run: lwui [a0, -4], ->a1
  expect: {a1: 0x939268d3}
- name: LHI.U
  given: {a0: 0x9c0, a1: -91, memory: {0x9c4: c318}}
  run: lhi.u [a0, 4], ->a1
  expect: {a1: 0x18c3}
- name: LWI.U
  given: {a0: 0x9d2, a1: -91, memory: {0x9cc: 6ffbad37}}
  run: lwi.u [a0, -6], ->a1
  expect: {a1: 0x37adfb6f}
- name: LDI.U
  given: {a0: 0x5c8, a1: -91, memory: {0x5d0: 79228366219f1723}}
  run: ldi.u [a0, 8], ->a1
  expect: {a1: 0x23179f2166832279}
- name: LHUI.U
  given: {a0: 0x9f4, a1: -91, memory: {0x9ee: ab24}}
  run: lhui.u [a0, -6], ->a1
  expect: {a1: 0x24ab}
- name: LWUI.U
  given: {a0: 0x711, a1: -91, memory: {0x704: efd297ea}}
  run: lwui.u [a0, -13], ->a1
  expect: {a1: 0xea97d2ef}
- name: LB.PCR
  given: {memory: {0x9f0: 43}}
  run: lb.pcr [0x23c], ->a0
  expect: {a0: 67}
- name: LH.PCR
  given: {memory: {0x9e0: af1e}}
  run: lh.pcr [0x238], ->a0
  expect: {a0: 0x1eaf}
- name: LW.PCR
  given: {memory: {0x890: b5ffb3a5}}
  run: lw.pcr [0x1e4], ->a0
  expect: {a0: 0xffffffffa5b3ffb5}
- name: LD.PCR
  given: {memory: {0x928: 4d4d5aeeb2951f7b}}
  run: ld.pcr [0x20a], ->a0
  expect: {a0: 0x7b1f95b2ee5a4d4d}
- name: LBU.PCR
  given: {memory: {0xadc: 55}}
  run: lbu.pcr [0x277], ->a0
  expect: {a0: 85}
- name: LHU.PCR
  given: {memory: {0x798: ab86}}
  run: lhu.pcr [0x1a6], ->a0
  expect: {a0: 0x86ab}
- name: LWU.PCR
  given: {memory: {0x5f0: 557afc7e}}
  run: lwu.pcr [0x13c], ->a0
  expect: {a0: 0x7efc7a55}
- name: HL.LBI
  given: {a0: 0x7d8, a1: -91, memory: {0x7e7: 2b}}
  run: hl.lbi [a0, 15], ->a1
  expect: {a1: 43}
- name: HL.LHI
  given: {a0: 0xafa, a1: -91, memory: {0xae4: 79ef}}
  run: hl.lhi [a0, -11], ->a1
  expect: {a1: 0xffffffffffffef79}
- name: HL.LWI
  given: {a0: 0x88c, a1: -91, memory: {0x878: 85e314cf}}
  run: hl.lwi [a0, -5], ->a1
  expect: {a1: 0xffffffffcf14e385}
- name: HL.LDI
  given: {a0: 0xb10, a1: -91, memory: {0xaf8: e9f6e2cae6fd4a41}}
  run: hl.ldi [a0, -3], ->a1
  expect: {a1: 0x414afde6cae2f6e9}
- name: HL.LBUI
  given: {a0: 0x86f, a1: -91, memory: {0x865: fb}}
  run: hl.lbui [a0, -10], ->a1
  expect: {a1: 0xfb}
- name: HL.LHUI
  given: {a0: 0x8c2, a1: -91, memory: {0x8c8: 6334}}
  run: hl.lhui [a0, 3], ->a1
  expect: {a1: 0x3463}
- name: HL.LWUI
  given: {a0: 0xa44, a1: -91, memory: {0xa50: 4ba6a345}}
  run: hl.lwui [a0, 3], ->a1
  expect: {a1: 0x45a3a64b}
- name: HL.LHI.U
  given: {a0: 0xa71, a1: -91, memory: {0xa78: 231e}}
  run: hl.lhi.u [a0, 7], ->a1
  expect: {a1: 0x1e23}
- name: HL.LWI.U
  given: {a0: 0x6c0, a1: -91, memory: {0x6b4: c9665d55}}
  run: hl.lwi.u [a0, -12], ->a1
  expect: {a1: 0x555d66c9}
- name: HL.LDI.U
  given: {a0: 0x5de, a1: -91, memory: {0x5e0: a36e6cb1e0d163b5}}
  run: hl.ldi.u [a0, 2], ->a1
  expect: {a1: 0xb563d1e0b16c6ea3}
- name: HL.LHUI.U
  given: {a0: 0x4e6, a1: -91, memory: {0x4da: b557}}
  run: hl.lhui.u [a0, -12], ->a1
  expect: {a1: 0x57b5}
- name: HL.LWUI.U
  given: {a0: 0x4a6, a1: -91, memory: {0x49c: b9c81429}}
  run: hl.lwui.u [a0, -10], ->a1
  expect: {a1: 0x2914c8b9}
- name: HL.LB.PCR
  given: {memory: {0x744: d7}}
  run: hl.lb.pcr [0x191], ->a0
  expect: {a0: -41}
- name: HL.LH.PCR
  given: {memory: {0x4e4: a110}}
  run: hl.lh.pcr [249], ->a0
  expect: {a0: 0x10a1}
- name: HL.LW.PCR
  given: {memory: {0x99c: f9936275}}
  run: hl.lw.pcr [0x227], ->a0
  expect: {a0: 0x756293f9}
- name: HL.LD.PCR
  given: {memory: {0x948: 09fe9f787dcf0cc3}}
  run: hl.ld.pcr [0x212], ->a0
  expect: {a0: 0xc30ccf7d789ffe09}
- name: HL.LBU.PCR
  given: {memory: {0xa3c: e3}}
  run: hl.lbu.pcr [0x24f], ->a0
  expect: {a0: 0xe3}
- name: HL.LHU.PCR
  given: {memory: {0x4cc: 75ea}}
  run: hl.lhu.pcr [243], ->a0
  expect: {a0: 0xea75}
- name: HL.LWU.PCR
  given: {memory: {0x6a4: 856baa3b}}
  run: hl.lwu.pcr [0x169], ->a0
  expect: {a0: 0x3baa6b85}
- name: HL.LBP
  given: {a0: 0xb09, a1: -15, a2: -91, a3: -91, memory: {0xafa: c7ad}}
  run: hl.lbp [a0, a1], ->a2, a3
  expect: {a2: -57, a3: -83}
- name: HL.LHP
  given: {a0: 0x5cc, a1: -12, a2: -91, a3: -91, memory: {0x5c0: a74af790}}
  run: hl.lhp [a0, a1], ->a2, a3
  expect: {a2: 0x4aa7, a3: 0xffffffffffff90f7}
- name: HL.LWP
  given: {a0: 0x9e4, a1: 12, a2: -91, a3: -91, memory: {0x9f0: effe57b157a3fe4d}}
  run: hl.lwp [a0, a1], ->a2, a3
  expect: {a2: 0xffffffffb157feef, a3: 0x4dfea357}
- name: HL.LDP
  given: {a0: 0x804, a1: 12, a2: -91, a3: -91, memory: {0x810: a93cb4dda96fc9d8 533fa613d7971edd}}
  run: hl.ldp [a0, a1], ->a2, a3
  expect: {a2: 0xd8c96fa9ddb43ca9, a3: 0xdd1e97d713a63f53}
- name: HL.LBUP
  given: {a0: 0x5b7, a1: -9, a2: -91, a3: -91, memory: {0x5ae: 5397}}
  run: hl.lbup [a0, a1], ->a2, a3
  expect: {a2: 83, a3: 0x97}
- name: HL.LHUP
  given: {a0: 0x7d7, a1: -9, a2: -91, a3: -91, memory: {0x7ce: 85587320}}
  run: hl.lhup [a0, a1], ->a2, a3
  expect: {a2: 0x5885, a3: 0x2073}
- name: HL.LWUP
  given: {a0: 0x4ac, a1: -4, a2: -91, a3: -91, memory: {0x4a8: 0b522fde2ffa13c1}}
  run: hl.lwup [a0, a1], ->a2, a3
  expect: {a2: 0xde2f520b, a3: 0xc113fa2f}
- name: HL.LBIP
  given: {a0: 0x817, a1: -91, a2: -91, memory: {0x81f: 9bff}}
  run: hl.lbip [a0, 8], ->a1, a2
  expect: {a1: -101, a2: -1}
- name: HL.LHIP
  given: {a0: 0xaa4, a1: -91, a2: -91, memory: {0xaa6: 2d7343c8}}
  run: hl.lhip [a0, 1], ->a1, a2
  expect: {a1: 0x732d, a2: 0xffffffffffffc843}
- name: HL.LWIP
  given: {a0: 0x8b0, a1: -91, a2: -91, memory: {0x8e4: 0798cc2c278ef6e0}}
  run: hl.lwip [a0, 13], ->a1, a2
  expect: {a1: 0x2ccc9807, a2: 0xffffffffe0f68e27}
- name: HL.LDIP
  given: {a0: 0x598, a1: -91, a2: -91, memory: {0x588: 571375f40084b5fb 7981f1ecfacbdaec}}
  run: hl.ldip [a0, -2], ->a1, a2
  expect: {a1: 0xfbb58400f4751357, a2: 0xecdacbfaecf18179}
- name: HL.LBUIP
  given: {a0: 0x677, a1: -91, a2: -91, memory: {0x683: 8183}}
  run: hl.lbuip [a0, 12], ->a1, a2
  expect: {a1: 0x81, a2: 0x83}
- name: HL.LHUIP
  given: {a0: 0x558, a1: -91, a2: -91, memory: {0x53a: 792a5fd5}}
  run: hl.lhuip [a0, -15], ->a1, a2
  expect: {a1: 0x2a79, a2: 0xd55f}
- name: HL.LWUIP
  given: {a0: 0x984, a1: -91, a2: -91, memory: {0x978: 23a569537bff36f4}}
  run: hl.lwuip [a0, -3], ->a1, a2
  expect: {a1: 0x5369a523, a2: 0xf436ff7b}
- name: HL.LHIP.U
  given: {a0: 0x762, a1: -91, a2: -91, memory: {0x76a: fd0a6d28}}
  run: hl.lhip.u [a0, 8], ->a1, a2
  expect: {a1: 0xafd, a2: 0x286d}
- name: HL.LWIP.U
  given: {a0: 0xad7, a1: -91, a2: -91, memory: {0xae0: 138345d47ffa6d9c}}
  run: hl.lwip.u [a0, 9], ->a1, a2
  expect: {a1: 0xffffffffd4458313, a2: 0xffffffff9c6dfa7f}
- name: HL.LDIP.U
  given: {a0: 0x904, a1: -91, a2: -91, memory: {0x908: c9209a5fddcca08f 2103a687d4f47e02}}
  run: hl.ldip.u [a0, 4], ->a1, a2
  expect: {a1: 0x8fa0ccdd5f9a20c9, a2: 0x27ef4d487a60321}
- name: HL.LHUIP.U
  given: {a0: 0x6d1, a1: -91, a2: -91, memory: {0x6cc: a5aa61e0}}
  run: hl.lhuip.u [a0, -5], ->a1, a2
  expect: {a1: 0xaaa5, a2: 0xe061}
- name: HL.LWUIP.U
  given: {a0: 0x4e7, a1: -91, a2: -91, memory: {0x4ec: 0b4b86a78d8b3711}}
  run: hl.lwuip.u [a0, 5], ->a1, a2
  expect: {a1: 0xa7864b0b, a2: 0x11378b8d}
- name: HL.LB.PR
  given: {a0: 0x805, a1: -7, a2: -91, a3: -91, memory: {0x7fe: fd}}
  run: hl.lb.pr [a0, a1], ->a2, a3
  expect: {a2: -3, a3: 0x7fe}
- name: HL.LH.PR
  given: {a0: 0x652, a1: 10, a2: -91, a3: -91, memory: {0x65c: 79c3}}
  run: hl.lh.pr [a0, a1], ->a2, a3
  expect: {a2: 0xffffffffffffc379, a3: 0x65c}
- name: HL.LW.PR
  given: {a0: 0x752, a1: -2, a2: -91, a3: -91, memory: {0x750: 6f0fece9}}
  run: hl.lw.pr [a0, a1], ->a2, a3
  expect: {a2: 0xffffffffe9ec0f6f, a3: 0x750}
- name: HL.LD.PR
  given: {a0: 0x6f0, a1: 8, a2: -91, a3: -91, memory: {0x6f8: 9f383f6ff6cb8430}}
  run: hl.ld.pr [a0, a1], ->a2, a3
  expect: {a2: 0x3084cbf66f3f389f, a3: 0x6f8}
- name: HL.LBU.PR
  given: {a0: 0xa7d, a1: -11, a2: -91, a3: -91, memory: {0xa72: e7}}
  run: hl.lbu.pr [a0, a1], ->a2, a3
  expect: {a2: 0xe7, a3: 0xa72}
- name: HL.LHU.PR
  given: {a0: 0x917, a1: 11, a2: -91, a3: -91, memory: {0x922: 2d6d}}
  run: hl.lhu.pr [a0, a1], ->a2, a3
  expect: {a2: 0x6d2d, a3: 0x922}
- name: HL.LWU.PR
  given: {a0: 0x77e, a1: -10, a2: -91, a3: -91, memory: {0x774: 7be4198e}}
  run: hl.lwu.pr [a0, a1], ->a2, a3
  expect: {a2: 0x8e19e47b, a3: 0x774}
- name: HL.LBI.PR
  given: {a0: 0xa7a, a1: -91, a2: -91, memory: {0xa7b: 41}}
  run: hl.lbi.pr [a0, 1], ->a1, a2
  expect: {a1: 65, a2: 0xa7b}
- name: HL.LHI.PR
  given: {a0: 0x71c, a1: -91, a2: -91, memory: {0x714: bf56}}
  run: hl.lhi.pr [a0, -4], ->a1, a2
  expect: {a1: 0x56bf, a2: 0x714}
- name: HL.LWI.PR
  given: {a0: 0x460, a1: -91, a2: -91, memory: {0x440: 7706ceba}}
  run: hl.lwi.pr [a0, -8], ->a1, a2
  expect: {a1: 0xffffffffbace0677, a2: 0x440}
- name: HL.LDI.PR
  given: {a0: 0x770, a1: -91, a2: -91, memory: {0x7e8: 3f06bba861ee25d3}}
  run: hl.ldi.pr [a0, 15], ->a1, a2
  expect: {a1: 0xd325ee61a8bb063f, a2: 0x7e8}
- name: HL.LBUI.PR
  given: {a0: 0x6c3, a1: -91, a2: -91, memory: {0x6c5: 93}}
  run: hl.lbui.pr [a0, 2], ->a1, a2
  expect: {a1: 0x93, a2: 0x6c5}
- name: HL.LHUI.PR
  given: {a0: 0x742, a1: -91, a2: -91, memory: {0x73e: 3bb8}}
  run: hl.lhui.pr [a0, -2], ->a1, a2
  expect: {a1: 0xb83b, a2: 0x73e}
- name: HL.LWUI.PR
  given: {a0: 0x918, a1: -91, a2: -91, memory: {0x920: e3e04325}}
  run: hl.lwui.pr [a0, 2], ->a1, a2
  expect: {a1: 0x2543e0e3, a2: 0x920}
- name: HL.LHI.UPR
  given: {a0: 0x7d3, a1: -91, a2: -91, memory: {0x7d0: a1b8}}
  run: hl.lhi.upr [a0, -3], ->a1, a2
  expect: {a1: 0xffffffffffffb8a1, a2: 0x7d0}
- name: HL.LWI.UPR
  given: {a0: 0x78d, a1: -91, a2: -91, memory: {0x788: 4d1f0d97}}
  run: hl.lwi.upr [a0, -5], ->a1, a2
  expect: {a1: 0xffffffff970d1f4d, a2: 0x788}
- name: HL.LDI.UPR
  given: {a0: 0x561, a1: -91, a2: -91, memory: {0x568: 8bcc399b60096746}}
  run: hl.ldi.upr [a0, 7], ->a1, a2
  expect: {a1: 0x466709609b39cc8b, a2: 0x568}
- name: HL.LHUI.UPR
  given: {a0: 0x752, a1: -91, a2: -91, memory: {0x756: b1f2}}
  run: hl.lhui.upr [a0, 4], ->a1, a2
  expect: {a1: 0xf2b1, a2: 0x756}
- name: HL.LWUI.UPR
  given: {a0: 0x8cd, a1: -91, a2: -91, memory: {0x8dc: 4fccba84}}
  run: hl.lwui.upr [a0, 15], ->a1, a2
  expect: {a1: 0x84bacc4f, a2: 0x8dc}
- name: HL.LB.PO
  given: {a0: 0x6fe, a1: 6, a2: -91, a3: -91, memory: {0x6fe: 21}}
  run: hl.lb.po [a0, a1], ->a2, a3
  expect: {a2: 33, a3: 0x704}
- name: HL.LH.PO
  given: {a0: 0x9ca, a1: 3, a2: -91, a3: -91, memory: {0x9ca: 5f03}}
  run: hl.lh.po [a0, a1], ->a2, a3
  expect: {a2: 0x35f, a3: 0x9cd}
- name: HL.LW.PO
  given: {a0: 0x50c, a1: -10, a2: -91, a3: -91, memory: {0x50c: b7395784}}
  run: hl.lw.po [a0, a1], ->a2, a3
  expect: {a2: 0xffffffff845739b7, a3: 0x502}
- name: HL.LD.PO
  given: {a0: 0x8c8, a1: 9, a2: -91, a3: -91, memory: {0x8c8: af01e50d22608896}}
  run: hl.ld.po [a0, a1], ->a2, a3
  expect: {a2: 0x968860220de501af, a3: 0x8d1}
- name: HL.LBU.PO
  given: {a0: 0x66e, a1: 5, a2: -91, a3: -91, memory: {0x66e: 1b}}
  run: hl.lbu.po [a0, a1], ->a2, a3
  expect: {a2: 27, a3: 0x673}
- name: HL.LHU.PO
  given: {a0: 0xae0, a1: -9, a2: -91, a3: -91, memory: {0xae0: 275b}}
  run: hl.lhu.po [a0, a1], ->a2, a3
  expect: {a2: 0x5b27, a3: 0xad7}
- name: HL.LWU.PO
  given: {a0: 0x6d4, a1: -11, a2: -91, a3: -91, memory: {0x6d4: 037425be}}
  run: hl.lwu.po [a0, a1], ->a2, a3
  expect: {a2: 0xbe257403, a3: 0x6c9}
- name: HL.LBI.PO
  given: {a0: 0x79c, a1: -91, a2: -91, memory: {0x79c: 21}}
  run: hl.lbi.po [a0, 7], ->a1, a2
  expect: {a1: 33, a2: 0x7a3}
- name: HL.LHI.PO
  given: {a0: 0x6ec, a1: -91, a2: -91, memory: {0x6ec: 335c}}
  run: hl.lhi.po [a0, 4], ->a1, a2
  expect: {a1: 0x5c33, a2: 0x6f4}
- name: HL.LWI.PO
  given: {a0: 0x620, a1: -91, a2: -91, memory: {0x620: 0da485c7}}
  run: hl.lwi.po [a0, 2], ->a1, a2
  expect: {a1: 0xffffffffc785a40d, a2: 0x628}
- name: HL.LDI.PO
  given: {a0: 0x9d8, a1: -91, a2: -91, memory: {0x9d8: 19a17346cd9da623}}
  run: hl.ldi.po [a0, 8], ->a1, a2
  expect: {a1: 0x23a69dcd4673a119, a2: 0xa18}
- name: HL.LBUI.PO
  given: {a0: 0x440, a1: -91, a2: -91, memory: {0x440: 0d}}
  run: hl.lbui.po [a0, -7], ->a1, a2
  expect: {a1: 13, a2: 0x439}
- name: HL.LHUI.PO
  given: {a0: 0x5ca, a1: -91, a2: -91, memory: {0x5ca: 97a5}}
  run: hl.lhui.po [a0, 5], ->a1, a2
  expect: {a1: 0xa597, a2: 0x5d4}
- name: HL.LWUI.PO
  given: {a0: 0x8ac, a1: -91, a2: -91, memory: {0x8ac: 6111f31c}}
  run: hl.lwui.po [a0, -13], ->a1, a2
  expect: {a1: 0x1cf31161, a2: 0x878}
- name: HL.LHI.UPO
  given: {a0: 0x5fa, a1: -91, a2: -91, memory: {0x5fa: 7faa}}
  run: hl.lhi.upo [a0, 6], ->a1, a2
  expect: {a1: 0xffffffffffffaa7f, a2: 0x600}
- name: HL.LWI.UPO
  given: {a0: 0x9dc, a1: -91, a2: -91, memory: {0x9dc: 39080428}}
  run: hl.lwi.upo [a0, 1], ->a1, a2
  expect: {a1: 0x28040839, a2: 0x9dd}
- name: HL.LDI.UPO
  given: {a0: 0x4f0, a1: -91, a2: -91, memory: {0x4f0: ff2732823e405b1c}}
  run: hl.ldi.upo [a0, -14], ->a1, a2
  expect: {a1: 0x1c5b403e823227ff, a2: 0x4e2}
- name: HL.LHUI.UPO
  given: {a0: 0x5a6, a1: -91, a2: -91, memory: {0x5a6: 1ddb}}
  run: hl.lhui.upo [a0, 11], ->a1, a2
  expect: {a1: 0xdb1d, a2: 0x5b1}
- name: HL.LWUI.UPO
  given: {a0: 0x614, a1: -91, a2: -91, memory: {0x614: b95b61f8}}
  run: hl.lwui.upo [a0, 9], ->a1, a2
  expect: {a1: 0xf8615bb9, a2: 0x61d}
- name: C.LWI
  given: {a0: 0x824, memory: {0x7ec: 3f6267ee}}
  run: c.lwi [a0, -14], ->t
  expect: {t: [0xffffffffee67623f]}
- name: C.LDI
  given: {a0: 0x420, memory: {0x468: f375c948281ed792}}
  run: c.ldi [a0, 9], ->t
  expect: {t: [0x92d71e2848c975f3]}
- name: PRF
  given: {a0: 0x2f9cd22ab0ce92ec, a1: 0xc0aee58c5434c903}
  run: prf [a0, a1<<25], unused=21
- name: HL.PRF
  given: {a0: 0x211bea97b204f67d, a1: 0xfae6a1c64d90655d}
  run: hl.prf.l2 [a0, a1<<30]
- name: HL.PRF.A
  given: {a0: 0x1f24a15e7874d484, a1: 0x1cbf8920bc9d3c50, a2: -91}
  run: hl.prf.a.l1 [a0, a1.sw<<5], ->a2
  expect: {a2: 0x1f24a1560c1c5e84}
- name: PRFI.U
  given: {a0: 0xd0d8835cc9580281}
  run: prfi.u [a0, -3], unused=5
- name: HL.PRFI.U
  given: {a0: 0xe6fd2a5c59be39a1}
  run: hl.prfi.u.l3 [a0, -0xfaf2]
- name: HL.PRFI.UA
  given: {a0: 0x192cc9a8baeae8eb, a1: -91}
  run: hl.prfi.ua.l1 [a0, 0xd77d], ->a1
  expect: {a1: 0x192cc9a8baebc068}
- name: SB
  given: {a0: 0x578109e8ae2e777f, a1: 0x6b4, a2: -15, memory: {0x6a5: 51}}
  run: sb a0, [a1, a2]
  expect: {memory: {0x6a5: 7f}}
- name: SH
  given: {a0: 0x45f26bfe6536b2ee, a1: 0x5d6, a2: -9, memory: {0x5c4: d982}}
  run: sh a0, [a1, a2<<1]
  expect: {memory: {0x5c4: eeb2}}
- name: SH.U
  given: {a0: 0x3cb70fc6f0e2401, a1: 0x6d7, a2: 15, memory: {0x6e6: 35d1}}
  run: sh.u a0, [a1, a2]
  expect: {memory: {0x6e6: 0124}}
- name: SW
  given: {a0: 0xac5cba1f1f039d92, a1: 0x7e4, a2: -5, memory: {0x7d0: 0f57d2d9}}
  run: sw a0, [a1, a2<<2]
  expect: {memory: {0x7d0: 929d031f}}
- name: SW.U
  given: {a0: 0x118cebd3eaacaa7d, a1: 0x5b2, a2: -10, memory: {0x5a8: 596d0361}}
  run: sw.u a0, [a1, a2]
  expect: {memory: {0x5a8: 7daaacea}}
- name: SD
  given: {a0: 0x3de556c31016da41, a1: 0x4b0, a2: 9, memory: {0x4f8: 8b8a9682e96e98d5}}
  run: sd a0, [a1, a2<<3]
  expect: {memory: {0x4f8: 41da1610c356e53d}}
- name: SD.U
  given: {a0: 0x43611e5be85a02e0, a1: 0xa19, a2: 15, memory: {0xa28: 6538bb7444c40704}}
  run: sd.u a0, [a1, a2]
  expect: {memory: {0xa28: e0025ae85b1e6143}}
- name: SBI
  given: {a0: 0x5f89618a6ccc4e9b, a1: 0xac1, memory: {0xab3: 3d}}
  run: sbi a0, [a1, -14]
  expect: {memory: {0xab3: 9b}}
- name: SHI
  given: {a0: 0xfde4258130392704, a1: 0x94e, memory: {0x95c: 5bfb}}
  run: shi a0, [a1, 7]
  expect: {memory: {0x95c: 0427}}
- name: SHI.U
  given: {a0: 0x522994a82711f338, a1: 0x837, memory: {0x846: f3d9}}
  run: shi.u a0, [a1, 15]
  expect: {memory: {0x846: 38f3}}
- name: SWI
  given: {a0: 0xeafe2c55746f685b, a1: 0x790, memory: {0x788: 7357a9d3}}
  run: swi a0, [a1, -2]
  expect: {memory: {0x788: 5b686f74}}
- name: SWI.U
  given: {a0: 0x5fafe8a76fce9102, a1: 0x9f9, memory: {0x9f4: 9944dee2}}
  run: swi.u a0, [a1, -5]
  expect: {memory: {0x9f4: 0291ce6f}}
- name: SDI
  given: {a0: 0x6cadb2d1c0cc7cb5, a1: 0x758, memory: {0x790: 37a5d8e7701414d8}}
  run: sdi a0, [a1, 7]
  expect: {memory: {0x790: b57cccc0d1b2ad6c}}
- name: SDI.U
  given: {a0: 0xde55941067e8a4e1, a1: 0x87b, memory: {0x888: a5fca23ae4963867}}
  run: sdi.u a0, [a1, 13]
  expect: {memory: {0x888: e1a4e867109455de}}
- name: SB.PCR
  given: {a0: 0x15b6f3accd0dd598, memory: {0x8b4: ad}}
  run: sb.pcr a0, [0x1ed]
  expect: {memory: {0x8b4: 98}}
- name: SH.PCR
  given: {a0: 0x7bf5b65165f928e6, memory: {0x444: 3df0}}
  run: sh.pcr a0, [209]
  expect: {memory: {0x444: e628}}
- name: SW.PCR
  given: {a0: 0xd6a461b901408b7c, memory: {0xab0: e52f8f35}}
  run: sw.pcr a0, [0x26c]
  expect: {memory: {0xab0: 7c8b4001}}
- name: SD.PCR
  given: {a0: 0xee07ca82410ea2fd, memory: {0x500: f722e1c5e5f32712}}
  run: sd.pcr a0, [0x100]
  expect: {memory: {0x500: fda20e4182ca07ee}}
- name: HL.SBI
  given: {a0: 0x7de29612ddb443bf, a1: 0x83a, memory: {0x82f: 43}}
  run: hl.sbi a0, [a1, -11]
  expect: {memory: {0x82f: bf}}
- name: HL.SHI
  given: {a0: 0xfd89e5ec12b74671, a1: 0x66e, memory: {0x65c: 059e}}
  run: hl.shi a0, [a1, -9]
  expect: {memory: {0x65c: 7146}}
- name: HL.SHI.U
  given: {a0: 0xcd17f9ac08b2f982, a1: 0x5b4, memory: {0x5c0: a108}}
  run: hl.shi.u a0, [a1, 12]
  expect: {memory: {0x5c0: 82f9}}
- name: HL.SWI
  given: {a0: 0x1fe51d92e03aaeff, a1: 0x834, memory: {0x86c: 857f5ce8}}
  run: hl.swi a0, [a1, 14]
  expect: {memory: {0x86c: ffae3ae0}}
- name: HL.SWI.U
  given: {a0: 0x87eaf4a5045a671a, a1: 0x7fe, memory: {0x7f8: fd93b0af}}
  run: hl.swi.u a0, [a1, -6]
  expect: {memory: {0x7f8: 1a675a04}}
- name: HL.SDI
  given: {a0: 0x50d8374c52d52756, a1: 0xad0, memory: {0xa78: 67988ee92702267d}}
  run: hl.sdi a0, [a1, -11]
  expect: {memory: {0xa78: 5627d5524c37d850}}
- name: HL.SDI.U
  given: {a0: 0x75b71213a3dd387, a1: 0x94c, memory: {0x958: 6756f06d1af9fe6a}}
  run: hl.sdi.u a0, [a1, 12]
  expect: {memory: {0x958: 87d33d3a21715b07}}
- name: HL.SB.PCR
  given: {a0: 0xec7397462c4a5f30, memory: {0x814: 47}}
  run: hl.sb.pcr a0, [0x1c5]
  expect: {memory: {0x814: 30}}
- name: HL.SH.PCR
  given: {a0: 0x5851dd82ff4590b9, memory: {0x728: cd7f}}
  run: hl.sh.pcr a0, [0x18a]
  expect: {memory: {0x728: b990}}
- name: HL.SW.PCR
  given: {a0: 0xd765ca323a4b8553, memory: {0x964: 531f3cd2}}
  run: hl.sw.pcr a0, [0x219]
  expect: {memory: {0x965: 854b3a}}
- name: HL.SD.PCR
  given: {a0: 0x1b06dd88448427b9, memory: {0x8d0: 4942db54360eebfc}}
  run: hl.sd.pcr a0, [0x1f4]
  expect: {memory: {0x8d0: b927844488dd061b}}
- name: HL.SBP
  given: {a0: 0x24cb0356eb7bcf46, a1: 0x71df5cfc8a6e8833, a2: 0x46e, a3: -5, memory: {0x469: 4989}}
  run: hl.sbp a0, a1, [a2, a3]
  expect: {memory: {0x469: 4633}}
- name: HL.SHP
  given: {a0: 0x82d9ec70936640d9, a1: 0x179f4ac43ebdac4b, a2: 0x9e8, a3: 7, memory: {0x9f6: 9529cdc6}}
  run: hl.shp a0, a1, [a2, a3<<1]
  expect: {memory: {0x9f6: d9404bac}}
- name: HL.SHP.U
  given: {a0: 0x9500f8061baf044f, a1: 0xd934ad16cf0b2b60, a2: 0x48c, a3: 6, memory: {0x492: 03adbbed}}
  run: hl.shp.u a0, a1, [a2, a3]
  expect: {memory: {0x492: 4f04602b}}
- name: HL.SWP
  given: {a0: 0x6436514187e3af26, a1: 0x40d86033e95b32d6, a2: 0x7a8, a3: 11, memory: {0x7d4: 930f0d0a59cac21d}}
  run: hl.swp a0, a1, [a2, a3<<2]
  expect: {memory: {0x7d4: 26afe387d6325be9}}
- name: HL.SWP.U
  given: {a0: 0xc4c00368da755f9e, a1: 0x1d84b7c553554d25, a2: 0x770, a3: 8, memory: {0x778: 4b8666608b014a57}}
  run: hl.swp.u a0, a1, [a2, a3]
  expect: {memory: {0x778: 9e5f75da254d5553}}
- name: HL.SDP
  given: {a0: 0x27a0c9e1f4738712, a1: 0xa24b14097fe43a3b, a2: 0x9c0, a3: 3, memory: {0x9d8: eb558c6691519204 a3945e874eb6cd2a}}
  run: hl.sdp a0, a1, [a2, a3<<3]
  expect: {memory: {0x9d8: 128773f4e1c9a027 3b3ae47f09144ba2}}
- name: HL.SDP.U
  given: {a0: 0xbfd55bfa9deec75d, a1: 0x9eb39852508eb261, a2: 0xad9, a3: 15, memory: {0xae8: af8a949ca62ef2ff b556d67801aa0918}}
  run: hl.sdp.u a0, a1, [a2, a3]
  expect: {memory: {0xae8: 5dc7ee9dfa5bd5bf 61b28e505298b39e}}
- name: HL.SBIP
  given: {a0: 0x52d52168b30420d3, a1: 0x27835eb5a548e14a, a2: 0x88b, memory: {0x87f: e745}}
  run: hl.sbip a0, a1, [a2, -12]
  expect: {memory: {0x87f: d34a}}
- name: HL.SHIP
  given: {a0: 0xfff521dd1e6148ab, a1: 0x57e3850d3defad21, a2: 0x996, memory: {0x980: b9fd7bd6}}
  run: hl.ship a0, a1, [a2, -11]
  expect: {memory: {0x980: ab4821ad}}
- name: HL.SHIP.U
  given: {a0: 0x6599cf1cf324759f, a1: 0xacd6335826a1c942, a2: 0x8c5, memory: {0x8d4: 216fe3d8}}
  run: hl.ship.u a0, a1, [a2, 15]
  expect: {memory: {0x8d4: 9f7542c9}}
- name: HL.SWIP
  given: {a0: 0x27ff29c1ce4c8f29, a1: 0x8e65a66842165f38, a2: 0x9ac, memory: {0x9e8: 233296c83b5b414f}}
  run: hl.swip a0, a1, [a2, 15]
  expect: {memory: {0x9e8: 298f4cce385f1642}}
- name: HL.SWIP.U
  given: {a0: 0x1fd01561c5edff69, a1: 0x9073c0e1b641535c, a2: 0x6fe, memory: {0x6f8: a1c21306cdda59e2}}
  run: hl.swip.u a0, a1, [a2, -6]
  expect: {memory: {0x6f8: 69ffedc55c5341b6}}
- name: HL.SDIP
  given: {a0: 0xb9f10ac55ded52af, a1: 0x269cce10b77df2e0, a2: 0x9a0, memory: {0x950: 97d40c9aa7c19248 a373404e02c16c19}}
  run: hl.sdip a0, a1, [a2, -10]
  expect: {memory: {0x950: af52ed5dc50af1b9 e0f27db710ce9c26}}
- name: HL.SDIP.U
  given: {a0: 0x24738e1b7d60b615, a1: 0x8f6ef0c92a321cd4, a2: 0x4e2, memory: {0x4f0: c9b086aac72135d7 458ea53677afcd7f}}
  run: hl.sdip.u a0, a1, [a2, 14]
  expect: {memory: {0x4f0: 15b6607d1b8e7324 d41c322ac9f06e8f}}
- name: HL.SB.PR
  given: {a0: 0x6cc5c27821a1d9d9, a1: 0x736, a2: 2, a3: -91, memory: {0x738: cb}}
  run: hl.sb.pr a0, [a1, a2], ->a3
  expect: {a3: 0x738, memory: {0x738: d9}}
- name: HL.SH.PR
  given: {a0: 0x5b59e8acc5089427, a1: 0x50a, a2: -7, a3: -91, memory: {0x4fc: 7b28}}
  run: hl.sh.pr a0, [a1, a2<<1], ->a3
  expect: {a3: 0x4fc, memory: {0x4fc: 2794}}
- name: HL.SH.UPR
  given: {a0: 0x3b493d6227bf3951, a1: 0xa68, a2: -10, a3: -91, memory: {0xa5e: 55c4}}
  run: hl.sh.upr a0, [a1, a2], ->a3
  expect: {a3: 0xa5e, memory: {0xa5e: 5139}}
- name: HL.SW.PR
  given: {a0: 0x80172a13d10f4de, a1: 0x530, a2: -10, a3: -91, memory: {0x508: 91d92fc3}}
  run: hl.sw.pr a0, [a1, a2<<2], ->a3
  expect: {a3: 0x508, memory: {0x508: def4103d}}
- name: HL.SW.UPR
  given: {a0: 0x7f340dc317c9d104, a1: 0x730, a2: 12, a3: -91, memory: {0x73c: 35530c50}}
  run: hl.sw.upr a0, [a1, a2], ->a3
  expect: {a3: 0x73c, memory: {0x73c: 04d1c917}}
- name: HL.SD.PR
  given: {a0: 0xaf882ac307a66956, a1: 0x590, a2: 6, a3: -91, memory: {0x5c0: 076686d912f7053d}}
  run: hl.sd.pr a0, [a1, a2<<3], ->a3
  expect: {a3: 0x5c0, memory: {0x5c0: 5669a607c32a88af}}
- name: HL.SD.UPR
  given: {a0: 0x9e6ddf2787c90f1, a1: 0x83c, a2: 12, a3: -91, memory: {0x848: 57e3cb96dc8af549}}
  run: hl.sd.upr a0, [a1, a2], ->a3
  expect: {a3: 0x848, memory: {0x848: f1907c78f2dde609}}
- name: HL.SBI.PR
  given: {a0: 0x2c4643e98bc0e7a2, a1: 0x5e0, a2: -91, memory: {0x5e1: 89}}
  run: hl.sbi.pr a0, [a1, 1], ->a2
  expect: {a2: 0x5e1, memory: {0x5e1: a2}}
- name: HL.SHI.PR
  given: {a0: 0xcecd4cc19fbfe350, a1: 0x71c, a2: -91, memory: {0x72a: 55d0}}
  run: hl.shi.pr a0, [a1, 7], ->a2
  expect: {a2: 0x72a, memory: {0x72a: 50e3}}
- name: HL.SHI.UPR
  given: {a0: 0x1b34316586912e0f, a1: 0xaee, a2: -91, memory: {0xae2: 970d}}
  run: hl.shi.upr a0, [a1, -12], ->a2
  expect: {a2: 0xae2, memory: {0xae2: 0f2e}}
- name: HL.SWI.PR
  given: {a0: 0x49af96dfc51487d7, a1: 0x4bc, a2: -91, memory: {0x4ec: b5dcaa91}}
  run: hl.swi.pr a0, [a1, 12], ->a2
  expect: {a2: 0x4ec, memory: {0x4ec: d78714c5}}
- name: HL.SWI.UPR
  given: {a0: 0x6ae0e2b6021170f, a1: 0x88a, a2: -91, memory: {0x898: e3326fe0}}
  run: hl.swi.upr a0, [a1, 14], ->a2
  expect: {a2: 0x898, memory: {0x898: 0f172160}}
- name: HL.SDI.PR
  given: {a0: 0x4a432977c8c5225f, a1: 0x6b0, a2: -91, memory: {0x658: 1d79988961e29251}}
  run: hl.sdi.pr a0, [a1, -11], ->a2
  expect: {a2: 0x658, memory: {0x658: 5f22c5c87729434a}}
- name: HL.SDI.UPR
  given: {a0: 0xfbe1bf7b4863d4cf, a1: 0x53a, a2: -91, memory: {0x540: 3909fcc4df6e30c8}}
  run: hl.sdi.upr a0, [a1, 6], ->a2
  expect: {a2: 0x540, memory: {0x540: cfd463487bbfe1fb}}
- name: HL.SB.PO
  given: {a0: 0x7d7cb8b80113c1d8, a1: 0x78c, a2: -4, a3: -91, memory: {0x78c: 5f}}
  run: hl.sb.po a0, [a1, a2], ->a3
  expect: {a3: 0x788, memory: {0x78c: d8}}
- name: HL.SH.PO
  given: {a0: 0x499f7f2c2ada030f, a1: 0x52c, a2: -4, a3: -91, memory: {0x52c: 4526}}
  run: hl.sh.po a0, [a1, a2<<1], ->a3
  expect: {a3: 0x524, memory: {0x52c: 0f03}}
- name: HL.SH.UPO
  given: {a0: 0x3882046b91dc347c, a1: 0x932, a2: -14, a3: -91, memory: {0x932: 4b15}}
  run: hl.sh.upo a0, [a1, a2], ->a3
  expect: {a3: 0x924, memory: {0x932: 7c34}}
- name: HL.SW.PO
  given: {a0: 0x67427f93e76be86f, a1: 0x97c, a2: 1, a3: -91, memory: {0x97c: 31b89e32}}
  run: hl.sw.po a0, [a1, a2<<2], ->a3
  expect: {a3: 0x980, memory: {0x97c: 6fe86be7}}
- name: HL.SW.UPO
  given: {a0: 0x442e7b99d8b3c1c4, a1: 0x440, a2: 5, a3: -91, memory: {0x440: 4797bf09}}
  run: hl.sw.upo a0, [a1, a2], ->a3
  expect: {a3: 0x445, memory: {0x440: c4c1b3d8}}
- name: HL.SD.PO
  given: {a0: 0x12161292853bbac3, a1: 0x808, a2: -7, a3: -91, memory: {0x808: d3e3380d1e30226a}}
  run: hl.sd.po a0, [a1, a2<<3], ->a3
  expect: {a3: 0x7d0, memory: {0x808: c3ba3b8592121612}}
- name: HL.SD.UPO
  given: {a0: 0x7b85dedfa2178877, a1: 0x5f0, a2: 8, a3: -91, memory: {0x5f0: 63be723adc2bc0b4}}
  run: hl.sd.upo a0, [a1, a2], ->a3
  expect: {a3: 0x5f8, memory: {0x5f0: 778817a2dfde857b}}
- name: HL.SBI.PO
  given: {a0: 0xb60b8114e2f7e95, a1: 0xa78, a2: -91, memory: {0xa78: e7}}
  run: hl.sbi.po a0, [a1, 10], ->a2
  expect: {a2: 0xa82, memory: {0xa78: 95}}
- name: HL.SHI.PO
  given: {a0: 0x9a7a766a4e69f299, a1: 0x8ae, a2: -91, memory: {0x8ae: 4360}}
  run: hl.shi.po a0, [a1, -14], ->a2
  expect: {a2: 0x892, memory: {0x8ae: 99f2}}
- name: HL.SHI.UPO
  given: {a0: 0x3369fbf7e361e826, a1: 0x478, a2: -91, memory: {0x478: d59c}}
  run: hl.shi.upo a0, [a1, -2], ->a2
  expect: {a2: 0x476, memory: {0x478: 26e8}}
- name: HL.SWI.PO
  given: {a0: 0xc7c205d6c0c690cd, a1: 0x81c, a2: -91, memory: {0x81c: 4543eca6}}
  run: hl.swi.po a0, [a1, -12], ->a2
  expect: {a2: 0x7ec, memory: {0x81c: cd90c6c0}}
- name: HL.SWI.UPO
  given: {a0: 0x2073f7246f5d1dd1, a1: 0x8e0, a2: -91, memory: {0x8e0: 0fbd45b7}}
  run: hl.swi.upo a0, [a1, 8], ->a2
  expect: {a2: 0x8e8, memory: {0x8e0: d11d5d6f}}
- name: HL.SDI.PO
  given: {a0: 0x828bd3bfb8364aba, a1: 0x568, a2: -91, memory: {0x568: fb360e6cf09f7940}}
  run: hl.sdi.po a0, [a1, 11], ->a2
  expect: {a2: 0x5c0, memory: {0x568: ba4a36b8bfd38b82}}
- name: HL.SDI.UPO
  given: {a0: 0xa393c287ebcf6448, a1: 0x458, a2: -91, memory: {0x458: b953a07a6a9d45cf}}
  run: hl.sdi.upo a0, [a1, 4], ->a2
  expect: {a2: 0x45c, memory: {0x458: 4864cfeb87c293a3}}
- name: C.SWI
  given: {a0: 0x9b0, t: [0x10790692999ace44], memory: {0x99c: 2bc4ec4f}}
  run: c.swi t#1, [a0, -5]
  expect: {memory: {0x99c: 44ce9a99}}
- name: C.SDI
  given: {a0: 0x470, t: [0xe2f59317b09eb71], memory: {0x458: 6dc8dfd828d189be}}
  run: c.sdi t#1, [a0, -3]
  expect: {memory: {0x458: 71eb097b31592f0e}}
