id: PTO-AVS-SCALAR-AMO-CANON-001
summary: "PROGRAM: amo forms"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
given: {a0: 0xab8, a1: -91}
cases:
- name: LR.B
  given: {a0: 0x6f5, memory: {0x6f5: 3c}}
  run: lr.b.rl [a0], ->a1, unused=23
  expect: {a1: 60}
- name: SC.B
  given: {a0: 0xe2c26382617979be, a1: 0x460, a2: -91, x3: 0x440, memory: {0x460: 53}}
  run: lr.b [x3], ->zero; sc.b.aqrlf a0, [a1], ->a2
  expect: {a2: 0, memory: {0x460: be}}
- name: SWAPB
  given: {a0: 0x50f, a1: 0xa16c2441a2629db1, a2: -91, memory: {0x50f: 78}}
  run: swapb.rl [a0], a1, ->a2
  expect: {a2: 120, memory: {0x50f: b1}}
- name: CASB
  given: {a0: 0x4a5, a1: 0x432149ff6ab510bd, a2: 0xb63caf4edd4acff0, a3: -91, memory: {0x4a5: bd}}
  run: casb.rl [a0], a1, a2, ->a3
  expect: {a3: 0xbd, memory: {0x4a5: f0}}
- name: HL.CASB
  given: {a0: 0x883, a1: 0xb257ab46b5974080, a2: 0x1ee28ef9929a6394, a3: -91, memory: {0x883: 80}}
  run: hl.casb.rl [a0], a1, a2, ->a3
  expect: {a3: 0x80, memory: {0x883: 94}}
- name: LR.H
  given: {a0: 0x84c, memory: {0x84c: e46d}}
  run: lr.h.rl [a0], ->a1, unused=24
  expect: {a1: 0x6de4}
- name: SC.H
  given: {a0: 0xa812d6ba266529f1, a1: 0xa02, a2: -91, x3: 0xa00, memory: {0xa02: e394}}
  run: lr.h [x3], ->zero; sc.h.rlf a0, [a1], ->a2
  expect: {a2: 0, memory: {0xa02: f129}}
- name: SWAPH
  given: {a0: 0xa22, a1: 0x63a03057c25b9534, a2: -91, memory: {0xa22: 9a79}}
  run: swaph.rl [a0], a1, ->a2
  expect: {a2: 0x799a, memory: {0xa22: 3495}}
- name: CASH
  given: {a0: 0x9f6, a1: 0x5ca2506b5e487f4, a2: 0x12cf6cb9ff9cb550, a3: -91, memory: {0x9f6: f487}}
  run: cash.aq [a0], a1, a2, ->a3
  expect: {a3: 0x87f4, memory: {0x9f6: 50b5}}
- name: HL.CASH
  given: {a0: 0x462, a1: 0xf1c7331bedaa2c0a, a2: 0xbfd736d18b071f46, a3: -91, memory: {0x462: 0a2c}}
  run: hl.cash.aqf [a0], a1, a2, ->a3
  expect: {a3: 0x2c0a, memory: {0x462: 461f}}
- name: LR.W
  given: {a0: 0x938, memory: {0x938: 797082a1}}
  run: lr.w [a0], ->a1, unused=5
  expect: {a1: 0xffffffffa1827079}
- name: SC.W
  given: {a0: 0xb77a2c04d1de5f6, a1: 0x650, a2: -91, x3: 0x640, memory: {0x650: 0b120be3}}
  run: lr.w [x3], ->zero; sc.w.aqrl a0, [a1], ->a2
  expect: {a2: 0, memory: {0x650: f6e51d4d}}
- name: SWAPW
  given: {a0: 0x8ac, a1: 0x235549f6d5de25fe, a2: -91, memory: {0x8ac: ea800c68}}
  run: swapw.aqrlf [a0], a1, ->a2
  expect: {a2: 0x680c80ea, memory: {0x8ac: fe25ded5}}
- name: CASW
  given: {a0: 0x660, a1: 0xc682369f721dc4c, a2: 0xca4feeed9027fe30, a3: -91, memory: {0x660: 4cdc21f7}}
  run: casw.rl [a0], a1, a2, ->a3
  expect: {a3: 0xfffffffff721dc4c, memory: {0x660: 30fe2790}}
- name: HL.CASW
  given: {a0: 0x718, a1: 0x89a8010a1e71b65f, a2: 0xd7d49b454153994f, a3: -91, memory: {0x718: 5fb6711e}}
  run: hl.casw.aqrl [a0], a1, a2, ->a3
  expect: {a3: 0x1e71b65f, memory: {0x718: 4f995341}}
- name: LR.D
  given: {a0: 0x8f0, memory: {0x8f0: f76235e10615c181}}
  run: lr.d.f [a0], ->a1, unused=28
  expect: {a1: 0x81c11506e13562f7}
- name: SC.D
  given: {a0: 0xc29b38f2f9f5ebff, a1: 0x988, a2: -91, x3: 0x980, memory: {0x988: b88e0d89739a3c02}}
  run: lr.d [x3], ->zero; sc.d.aqf a0, [a1], ->a2
  expect: {a2: 0, memory: {0x988: ffebf5f9f2389bc2}}
- name: SWAPD
  given: {a1: 0x11368afa4aea1864, a2: -91, memory: {0xab8: 48958f329f7e220e}}
  run: swapd [a0], a1, ->a2
  expect: {a2: 0xe227e9f328f9548, memory: {0xab8: 6418ea4afa8a3611}}
- name: CASD
  given: {a0: 0x728, a1: 0x44a35d8727bbb6b6, a2: 0xc905ec539b90b78d, a3: -91, memory: {0x728: b6b6bb27875da344}}
  run: casd [a0], a1, a2, ->a3
  expect: {a3: 0x44a35d8727bbb6b6, memory: {0x728: 8db7909b53ec05c9}}
- name: HL.CASD
  given: {a0: 0xae0, a1: 0x8d9775f598ea52da, a2: 0xba4b3712ba451e32, a3: -91, memory: {0xae0: da52ea98f575978d}}
  run: hl.casd [a0], a1, a2, ->a3
  expect: {a3: 0x8d9775f598ea52da, memory: {0xae0: 321e45ba12374bba}}
- name: LW.ADD
  given: {a0: 0x7d4, a1: 0x1a9c2f8a90f479, a2: -91, memory: {0x7d4: 65c42f3b}}
  run: lw.add.aqf [a0], a1, ->a2
  expect: {a2: 0x3b2fc465, memory: {0x7d4: deb8c0c5}}
- name: LW.AND
  given: {a0: 0x5cc, a1: 0x6d44840a369736a9, a2: -91, memory: {0x5cc: 5a2c7b6a}}
  run: lw.and.aqf [a0], a1, ->a2
  expect: {a2: 0x6a7b2c5a, memory: {0x5cc: 08241322}}
- name: LW.OR
  given: {a0: 0x828, a1: 0x3fe4ae585414408e, a2: -91, memory: {0x828: 9a3f9f74}}
  run: lw.or.rl [a0], a1, ->a2
  expect: {a2: 0x749f3f9a, memory: {0x828: 9e7f}}
- name: LW.XOR
  given: {a0: 0x9bc, a1: 0x99926609d70c1b41, a2: -91, memory: {0x9bc: 0889eff5}}
  run: lw.xor.rl [a0], a1, ->a2
  expect: {a2: 0xfffffffff5ef8908, memory: {0x9bc: 4992e322}}
- name: LW.SMAX
  given: {a0: 0x768, a1: 0x78ceb9a6, a2: -91, memory: {0x768: cd344e5b}}
  run: lw.smax.aq [a0], a1, ->a2
  expect: {a2: 0x5b4e34cd, memory: {0x768: a6b9ce78}}
- name: LW.SMIN
  given: {a0: 0x954, a1: 0x54ab9108, a2: -91, memory: {0x954: d997376f}}
  run: lw.smin.aqrl [a0], a1, ->a2
  expect: {a2: 0x6f3797d9, memory: {0x954: 0891ab54}}
- name: LW.UMAX
  given: {a0: 0x51c, a1: 0x6818738d, a2: -91, memory: {0x51c: 8fd1e14e}}
  run: lw.umax.rl [a0], a1, ->a2
  expect: {a2: 0x4ee1d18f, memory: {0x51c: 8d731868}}
- name: LW.UMIN
  given: {a0: 0x9b8, a1: 0x684cca21, a2: -91, memory: {0x9b8: 7699296d}}
  run: lw.umin.aqrlf [a0], a1, ->a2
  expect: {a2: 0x6d299976, memory: {0x9b8: 21ca4c68}}
- name: SW.ADD
  given: {a0: 0x69c, a1: 0xf8d4dba8cb1a841d, memory: {0x69c: d2ed5109}}
  run: sw.add.rl [a0], a1
  expect: {memory: {0x69c: ef716cd4}}
- name: SW.AND
  given: {a0: 0x8c4, a1: 0x3824397b339991c5, memory: {0x8c4: 11dd8729}}
  run: sw.and.f [a0], a1
  expect: {memory: {0x8c4: 01918121}}
- name: SW.OR
  given: {a0: 0xa8c, a1: 0xb097a35ef100cff8, memory: {0xa8c: fed6ac86}}
  run: sw.or.rl [a0], a1
  expect: {memory: {0xa8d: dfacf7}}
- name: SW.XOR
  given: {a0: 0x690, a1: 0xe41b1ad105ae2e06, memory: {0x690: 39849848}}
  run: sw.xor [a0], a1
  expect: {memory: {0x690: 3faa364d}}
- name: SW.SMAX
  given: {a0: 0x68c, a1: 0x5ab5ccf4, memory: {0x68c: a44ddf47}}
  run: sw.smax.rlf [a0], a1
  expect: {memory: {0x68c: f4ccb55a}}
- name: SW.SMIN
  given: {a0: 0x7a0, a1: 0x57d0c991, memory: {0x7a0: 653af970}}
  run: sw.smin [a0], a1
  expect: {memory: {0x7a0: 91c9d057}}
- name: SW.UMAX
  given: {a0: 0x4c4, a1: 0x613baaae, memory: {0x4c4: 544afd50}}
  run: sw.umax.rlf [a0], a1
  expect: {memory: {0x4c4: aeaa3b61}}
- name: SW.UMIN
  given: {a0: 0x648, a1: 0x4dedb72a, memory: {0x648: 0bc1c47c}}
  run: sw.umin.f [a0], a1
  expect: {memory: {0x648: 2ab7ed4d}}
- name: LD.ADD
  given: {a0: 0x5c0, a1: 0xea75270638eb4e72, a2: -91, memory: {0x5c0: 8b42e94fa66dbd22}}
  run: ld.add.aqrlf [a0], a1, ->a2
  expect: {a2: 0x22bd6da64fe9428b, memory: {0x5c0: fd90d488ac94320d}}
- name: LD.AND
  given: {a0: 0x478, a1: 0xe18a455a66a8977f, a2: -91, memory: {0x478: 28b1cce4db365243}}
  run: ld.and [a0], a1, ->a2
  expect: {a2: 0x435236dbe4ccb128, memory: {0x479: 9188645a040241}}
- name: LD.OR
  given: {a0: 0x5d8, a1: 0xa9415cd5bb9610b2, a2: -91, memory: {0x5d8: 921d4991998d6cfb}}
  run: ld.or.aqf [a0], a1, ->a2
  expect: {a2: 0xfb6c8d9991491d92, memory: {0x5d8: b21ddfbbdddd6d}}
- name: LD.XOR
  given: {a0: 0x610, a1: 0x7161fe15544ae034, a2: -91, memory: {0x610: e2d482c3022f5288}}
  run: ld.xor.rlf [a0], a1, ->a2
  expect: {a2: 0x88522f02c382d4e2, memory: {0x610: d634c89717d133f9}}
- name: LD.SMAX
  given: {a0: 0x9d8, a1: 0x689503491cb9bf45, a2: -91, memory: {0x9d8: ad59f3e24c98b460}}
  run: ld.smax.aq [a0], a1, ->a2
  expect: {a2: 0x60b4984ce2f359ad, memory: {0x9d8: 45bfb91c49039568}}
- name: LD.SMIN
  given: {a0: 0x6d8, a1: 0x515612610ebebd66, a2: -91, memory: {0x6d8: 82237160eea2f05d}}
  run: ld.smin.aqf [a0], a1, ->a2
  expect: {a2: 0x5df0a2ee60712382, memory: {0x6d8: 66bdbe0e61125651}}
- name: LD.UMAX
  given: {a0: 0x928, a1: 0x6268629ba9aedbe1, a2: -91, memory: {0x928: a1f0952fe9aa8640}}
  run: ld.umax.rlf [a0], a1, ->a2
  expect: {a2: 0x4086aae92f95f0a1, memory: {0x928: e1dbaea99b626862}}
- name: LD.UMIN
  given: {a0: 0x650, a1: 0x57439e05b87ffbf5, a2: -91, memory: {0x650: 28a00e935e4f167e}}
  run: ld.umin.aqrl [a0], a1, ->a2
  expect: {a2: 0x7e164f5e930ea028, memory: {0x650: f5fb7fb8059e4357}}
- name: SD.ADD
  given: {a0: 0x9b8, a1: 0x8c481037715f6fb8, memory: {0x9b8: 23811bd355cf0e06}}
  run: sd.add.f [a0], a1
  expect: {memory: {0x9b8: dbf07a448ddf5692}}
- name: SD.AND
  given: {a0: 0xa90, a1: 0x9408fe2cac65841e, memory: {0xa90: 409c3484234cec55}}
  run: sd.and.rlf [a0], a1
  expect: {memory: {0xa90: 00842484204c0814}}
- name: SD.OR
  given: {a1: 0x7135a3547e76be6d, memory: {0xab8: 0f130ca1f7705ad8}}
  run: sd.or.rlf [a0], a1
  expect: {memory: {0xab8: 6fbf7efff7f37ff9}}
- name: SD.XOR
  given: {a0: 0x4e8, a1: 0x4d6ae9ee51d9c0a, memory: {0x4e8: 0b91a64f9245e6c9}}
  run: sd.xor.rlf [a0], a1
  expect: {memory: {0x4e8: 010dbbaa0ceb30cd}}
- name: SD.SMAX
  given: {a0: 0x5a0, a1: 0x7fdc2c9f5438930e, memory: {0x5a0: fe87a4aafb8ba25d}}
  run: sd.smax [a0], a1
  expect: {memory: {0x5a0: 0e9338549f2cdc7f}}
- name: SD.SMIN
  given: {a0: 0x9a8, a1: 0x445cb2f7a4a1656f, memory: {0x9a8: 5250d2896c2d6c51}}
  run: sd.smin.rlf [a0], a1
  expect: {memory: {0x9a8: 6f65a1a4f7b25c44}}
- name: SD.UMAX
  given: {a0: 0x9a8, a1: 0x675ae3558a047f79, memory: {0x9a8: 7d495b1c3828d657}}
  run: sd.umax.rlf [a0], a1
  expect: {memory: {0x9a8: 797f048a55e35a67}}
- name: SD.UMIN
  given: {a0: 0x4c0, a1: 0x5abf410aa566e6b5, memory: {0x4c0: 505ffc41aa09af5f}}
  run: sd.umin.rlf [a0], a1
  expect: {memory: {0x4c0: b5e666a50a41bf5a}}
- name: DMA
  given: {a0: 0x4ca, a1: 0x806, memory: {0x4c8: deb268a45cad81f0 2b1fc00e538e294f d4a75100e1c14495 36b680756d086c7e 662237e9282b25ba 99b247b5c07aa655 25b27ed6408e8ad9 659476af8d530cce b388c7a0}}
  run: dma [a0], a1
  expect: {memory: {0x806: 68a45cad81f02b1f c00e538e294fd4a7 5100e1c1449536b6 80756d086c7e6622 37e9282b25ba99b2 47b5c07aa65525b2 7ed6408e8ad96594 76af8d530cceb388}}
