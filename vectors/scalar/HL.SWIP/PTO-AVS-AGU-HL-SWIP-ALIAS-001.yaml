id: PTO-AVS-AGU-HL-SWIP-ALIAS-001
summary: "HL.SWIP: routing, aliasing, nowhere, every code"
instruction: HL.SWIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xab8, 0xad2647faecced602], u: [28, 29, 30, 0x414c714bc72cd213], memory: {0xaf0: 055ed3c7f3095620}}
    run: hl.swip t#4, u#4, [t#3, 14]
    expect: {memory: {0xaf0: 02d6ceec13d22cc7}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x60c3f1adc759005e], u: [28, 0x9b4, 30, 0x941aca7b3fbfce80], memory: {0x9dc: 7378f968655ab6b7}}
    run: hl.swip u#4, t#4, [u#2, 10]
    expect: {memory: {0x9dc: 80cebf3f5e0059c7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xac8, memory: {0xad4: 7921dfd461ff1a40}}
    run: hl.swip x3, x3, [x3, 3]
    expect: {memory: {0xad4: c80a0000c80a0000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x4dce85134d34001c, a1: 0x4f4, memory: {0x4c0: 5bdd5f903db74052}}
    run: hl.swip zero, a0, [a1, -13]
    expect: {memory: {0x4c0: 000000001c00344d}}
  - name: SrcD1 is zero
    given: {a0: 0xbba1fc789e53884f, a1: 0x7f4, memory: {0x7c8: 01a32defcb0cc9b6}}
    run: hl.swip a0, zero, [a1, -11]
    expect: {memory: {0x7c8: 4f88539e00000000}}
  - name: SrcR is zero
    given: {a0: 0xa5f77769dee5309, a1: 0xc3b9bc693951a165, memory: {0x20: 0f759a6337b191fc}}
    run: hl.swip a0, a1, [zero, 8]
    expect: {memory: {0x20: 0953ee9d65a15139}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x7c579fee2f84d36d, a0: 0x3bbc90fb6aa630e1, a1: 0x9d5934f99960ab0, a2: 0xa25b9c48100a0572, a3: 0x7f9e986b2c996efe, a4: 0xf75903465aafa123, a5: 0x94196657971b9f9, a7: 0x5569fbeee4983ea, ra: 0xffd8d610c904bd1f, s0: 0xe31ce5924dc90a29, s1: 0x1c8b1c256d50885e, s2: 0xab9e3288643ee1b2, s3: 0x4a554e0d8ab27e2b, s4: 0x9585ceeef0c4fb4d, s6: 0x590, s7: 0x4cc, s8: 0x58c, x0: 0x530, x1: 0xfffffffffffc07f4, x2: 0x4074c, x3: 0x854, memory: {0x4cc: df320d996b43f17b, 0x52c: f1bdc33e610fa607, 0x590: 13c88cfa05a46d31, 0x5a0: e39fceca09926076, 0x74c: e1760581a1e93f0e, 0x7f0: 510cab209536df29, 0x890: 7f826d0cdd4b15c3}}
    run: |
      hl.swip sp, a7, [s6, 4]
      hl.swip a0, ra, [s7, 0]
      hl.swip a1, s0, [s8, 1]
      hl.swip a2, s1, [x0, -1]
      hl.swip a3, s2, [x1, 0xffff]
      hl.swip a4, s3, [x2, -0x10000]
      hl.swip a5, s4, [x3, 15]
    expect: {memory: {0x4cc: e130a66a1fbd04c9, 0x52c: 72050a105e88506d, 0x590: b00a9699290ac94d, 0x5a0: 6dd3842fea8349ee, 0x74c: 23a1af5a2b7eb28a, 0x7f0: fe6e992cb2e13e64, 0x890: f9b971794dfbc4f0}}
  - name: turns 7 to 13
    given: {sp: 0x680, a0: 0x8ac, a1: 0xad0, a2: 0x994, a3: 0x908, a4: 0x950, a5: 0x570, a6: 0xfd1e8fd5f13eb593, a7: 0x3f0688bec2de6982, ra: 0xf4785379df70e21b, s0: 0x26adb62a923b466e, s1: 0x30ae86dc117a79a4, s2: 0x676148d8cfd166c3, s3: 0xc6252033b64bbfbb, s5: 0xd9c7344a0ae9b13c, s6: 0x324c9f285598eae4, s7: 0x8e3d0e4caf9e23ec, s8: 0xb8c51f86fa50a099, x0: 0xc72bb884fe61946e, x1: 0x148f9c70b08d9bf2, x2: 0xe9008cecf1b48113, memory: {0x5ac: 0fc400f6a74c14a9, 0x668: 330dea196913bc45, 0x8b0: f3d418faaf1fc7b2, 0x8e8: a795e5bddb80f0bb, 0x970: ad47d47a33a29207, 0x990: 53b04b89099eb3bb, 0xab4: 7de8fc33d5c1ecd2}}
    run: |
      hl.swip a6, s5, [sp, -6]
      hl.swip a7, s6, [a0, 1]
      hl.swip ra, s7, [a1, -7]
      hl.swip s0, s8, [a2, -1]
      hl.swip s1, x0, [a3, -8]
      hl.swip s2, x1, [a4, 8]
      hl.swip s3, x2, [a5, 15]
    expect: {memory: {0x5ac: bbbf4bb61381b4f1, 0x668: 93b53ef13cb1e90a, 0x8b0: 8269dec2e4ea9855, 0x8e8: a4797a116e9461fe, 0x970: c366d1cff29b8db0, 0x990: 6e463b9299a050fa, 0xab4: 1be270dfec239eaf}}
  - name: turns 14 to 20
    given: {sp: 0x68d3c133547fe548, a0: 0xa33bb24ef774c966, a1: 0x64ca5d86d73f3bfe, a2: 0x71bcd181fdd81fe0, a3: 0xb3f131068d139815, a4: 0xecd092307b4b3372, a6: 0x904, a7: 0x488, ra: 0x950, s0: 0x4d4, s1: 0x8dc, s2: 0x4fc, s3: 0x8c0, s4: 0x2c50c9c157ef129b, s5: 0x421e817bc4d4f3fa, s6: 0xfdd5d1f9b345e84e, s7: 0x7b4ce51cf3376a8c, s8: 0x7de61dcfab4ba55a, x0: 0x49ceb8794d92c558, x1: 0xbd3abf60a903610c, x3: 0x276f8cbeeab785c0, memory: {0x44c: c5c2af085d9f03f6, 0x4e4: 31edfe577fef113d 7b5fd5bf, 0x8d4: a9d09b350dabdd3d, 0x8e4: e7cf75a42bc4d7f7, 0x8f4: b1ab4cd8a5aaede8, 0x97c: bfe68b56916fd33b}}
    run: |
      hl.swip s4, x3, [a6, -4]
      hl.swip s5, sp, [a7, -15]
      hl.swip s6, a0, [ra, 11]
      hl.swip s7, a1, [s0, 4]
      hl.swip s8, a2, [s1, 2]
      hl.swip x0, a3, [s2, -5]
      hl.swip x1, a4, [s3, 5]
    expect: {memory: {0x44c: faf3d4c448e57f54, 0x4e4: 8c6a37f358c5924d 1598138d, 0x8d4: 0c6103a972334b7b, 0x8e4: 5aa54babe01fd8fd, 0x8f4: 9b12ef57c085b7ea, 0x97c: 4ee845b366c974f7}}
  - name: turns 21 to 24
    given: {sp: 0x79ddda1b72d10f85, a5: 0xf84ea3cc98fe0648, a6: 0xe6d4202f89a3640a, a7: 0xa0545406835de18b, s4: 0x4a4, s5: 0x76c, s6: 0x8e4, x2: 0x24702d54cf381fc4, x3: 0xe9b326a1d20150a2, t: [0xa13ae583eb2ad266, 0xeb3b23d3e73d9934, 0x564], memory: {0x4c8: 4d54462ecf63f901, 0x560: 7f2abf95b31f748f, 0x770: 0f12f5a1cd615ba4, 0x8d0: 2b4d79feb18cb1a5}}
    run: hl.swip x2, a5, [s4, 9]; hl.swip x3, a6, [s5, 1]; hl.swip sp, a7, [s6, -5]; hl.swip t#1, t#2, [t#3, -1]
    expect: {memory: {0x4c8: c41f38cf4806fe98, 0x560: 66d22aeb34993de7, 0x770: a25001d20a64a389, 0x8d0: 850fd1728be15d83}}
  - name: turns 25
    given: {t: [24, 0xc7ee186b6defdc57, 0xa9761ce62c776bb1, 0x588], memory: {0x5a8: 31c1800445733b4d}}
    run: hl.swip t#2, t#3, [t#4, 8]
    expect: {memory: {0x5a8: 57dcef6db16b772c}}
  - name: turns 26
    given: {t: [24, 25, 0x50dbd98830badce1, 0x2d8f2f0bea580443], u: [0x7c8], memory: {0x790: 1dafdbb47b0316a8}}
    run: hl.swip t#3, t#4, [u#1, -14]
    expect: {memory: {0x790: e1dcba30430458ea}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x83e4bed4f7682637], u: [0xc87efb0127a1a5f5, 0x758], memory: {0x730: d7dc1b1881196910}}
    run: hl.swip t#4, u#1, [u#2, -10]
    expect: {memory: {0x730: 372668f7f5a5a127}}
  - name: turns 28
    given: {u: [0xc8285574ea32ac5e, 0x3678842b7afd9ff5, 0x7c4], memory: {0x7cc: 2360558fa1f97dcb}}
    run: hl.swip u#1, u#2, [u#3, 2]
    expect: {memory: {0x7cc: 5eac32eaf59ffd7a}}
  - name: turns 29
    given: {u: [28, 0xf7f480943033a1f0, 0xfd4fa7326c534968, 0x670], memory: {0x640: 130988d8fb69c40b}}
    run: hl.swip u#2, u#3, [u#4, -12]
    expect: {memory: {0x640: f0a133306849536c}}
  - name: turns 30
    given: {t: [0x798], u: [28, 29, 0xb62aa96318a3f24f, 0x90587035b7f5ae09], memory: {0x790: 6341632f0fe52190}}
    run: hl.swip u#3, u#4, [t#1, -2]
    expect: {memory: {0x790: 4ff2a31809aef5b7}}
  - name: turns 31
    given: {t: [0x5e724eb380c41c51, 0x834], u: [28, 29, 30, 0xa3e5c634043cae5a], memory: {0x810: b500e2c10136afad}}
    run: hl.swip u#4, t#1, [t#2, -9]
    expect: {memory: {0x810: 5aae3c04511cc480}}
