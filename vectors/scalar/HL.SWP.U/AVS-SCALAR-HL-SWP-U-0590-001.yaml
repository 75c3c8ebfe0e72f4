id: AVS-SCALAR-HL-SWP-U-0590-001
summary: HL.SWP.U in 0.59.0
instruction: HL.SWP.U
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xfe5c5e1ca3569f23, a1: 0x838599e079214857, a2: 0x93c, a3: -8, memory: {0x944: edc3213c43c09cfe}}
    run: 0x1652604900de
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x3b8432a1fb06c155, a0: 0x2aff46b6bcb8479, a1: 0xceddf5d2a89fba03, a2: 0x809146d1082a26ca, a3: 0x7b9591a2ec414e57, a5: 0xb83ec0166138b1e9, a6: 0x3287e186c98d204d, a7: 0xebc7774330cfe6c8, ra: 0x75280e9d806d0c3e, s0: 0x71add864b063d94d, s2: 0x809, s3: 0xa11, s4: 0x969, s5: 0x44f, s6: 0x748, s8: -5, x0: 3, x1: 15, x2: -15, x3: 8, memory: {0x440: 8b21e79b0de60f71, 0x750: cd76d1f20f3f2e83, 0x804: 0b10bb2a7b446912, 0x978: d5d844a95dd36997, 0xa14: e987f972cb47ad52}}
    run: hl.swp.u sp, a5, [s2, s8]; hl.swp.u a0, a6, [s3, x0.sw]; hl.swp.u a1, a7, [s4, x1.uw]; hl.swp.u a2, ra, [s5, x2]; hl.swp.u a3, s0, [s6, x3]
    expect: {memory: {0x440: ca262a083e0c6d80, 0x750: 574e41ec4dd963b0, 0x804: 55c106fbe9b13861, 0x978: 03ba9fa8c8e6cf30, 0xa14: 7984cb6b4d208dc9}}
  - name: turns 5 to 9
    given: {sp: 5, a0: 7, a1: 9, a2: 15, a3: 7, a4: 0x1b89954951e059fa, a5: 0xbd8d5933ee8dd866, a6: 0xbdfe13635e020655, a7: 0xab88fa70fb374bdd, ra: 0xb907a5929dadcee4, s1: 0x56420cf4f1cfc8f6, s2: 0xe74f66fb9cfef5e5, s3: 0xc35b881725da2436, s4: 0x3349effae9afcc2a, s5: 0x264e07c71d8c5f6b, s7: 0x887, s8: 0x685, x0: 0x43f, x1: 0x4c5, x2: 0x855, memory: {0x448: d157183d0f5c9bb4, 0x4d4: d520eb1a1b50fc4a, 0x68c: 67ebe8cca18dab34, 0x85c: c5524e48719f23fd, 0x88c: 8f61313da5fd4b14}}
    run: hl.swp.u a4, s1, [s7, sp.sw]; hl.swp.u a5, s2, [s8, a0.uw]; hl.swp.u a6, s3, [x0, a1]; hl.swp.u a7, s4, [x1, a2]; hl.swp.u ra, s5, [x2, a3.sw]
    expect: {memory: {0x448: 5506025e3624da25, 0x4d4: dd4b37fb2accafe9, 0x68c: 66d88deee5f5fe9c, 0x85c: e4cead9d6b5f8c1d, 0x88c: fa59e051f6c8cff1}}
  - name: turns 10 to 14
    given: {sp: 0x91f, a0: 0x6dc, a1: 0x483, a2: 0x9c2, a4: -7, a5: -11, a6: 12, a7: 1, ra: 2, s0: 0x96d4bb25d48b7e72, s1: 0x115786ce2da05f66, s2: 0xf26d2a5b393e0c75, s3: 0xb242d2bef2e9d1e2, s4: 0x793c3b4f950e5cfb, s6: 0xb8abac87aef45d13, s7: 0x6ff1ca161bb04e46, s8: 0x6b7efa7a4eb829fe, x0: 0x4de86e9fc0ca36df, x1: 0x4948298c52e61399, x3: 0xffffffff0000083f, memory: {0x484: 9fe3a747d1a378a0, 0x6e8: 1f202d6fe1002bb4, 0x838: 036849e0db6133b4, 0x914: 2daa7b14a571bdf7, 0x9c4: 7ff4cf5637586eba}}
    run: hl.swp.u s0, s6, [x3, a4.uw]; hl.swp.u s1, s7, [sp, a5]; hl.swp.u s2, s8, [a0, a6]; hl.swp.u s3, x0, [a1, a7.sw]; hl.swp.u s4, x1, [a2, ra.uw]
    expect: {memory: {0x484: e2d1e9f2df36cac0, 0x6e8: 750c3e39fe29b84e, 0x838: 727e8bd4135df4ae, 0x914: 665fa02d464eb01b, 0x9c4: fb5c0e959913e652}}
  - name: turns 15 to 19
    given: {sp: 0xf4542c6e54cf7b97, a0: 0xad46228c4b5a4602, a1: 0x8bbc44ca5a19e226, a3: 0x8d2, a4: 0x4bc, a5: 0x781, a6: 0xffffffff000006ea, a7: 0xa7e, s0: -2, s1: -4, s2: -5, s3: -14, s4: -14, s5: 0x515522cf60dc4c7a, s6: 0x51ffbc0621d9316e, s7: 0x494b8b0bcc484111, s8: 0xa2e65cdf7010cc3b, x0: 0x81fcd92e018ed14d, x2: 0xf2131272c039c535, x3: 0x64e4ca745f7e3325, memory: {0x4b8: b3f60d338bcf913e, 0x6dc: 890d735559ba2ac3, 0x77c: 3b45ab5fb1fa528b, 0x8d0: e1a906e25b74959d, 0xa70: 5b387471eb51203f}}
    run: hl.swp.u s5, x2, [a3, s0]; hl.swp.u s6, x3, [a4, s1]; hl.swp.u s7, sp, [a5, s2.sw]; hl.swp.u s8, a0, [a6, s3.uw]; hl.swp.u x0, a1, [a7, s4]
    expect: {memory: {0x4b8: 6e31d92125337e5f, 0x6dc: 3bcc107002465a4b, 0x77c: 114148cc977bcf54, 0x8d0: 7a4cdc6035c539c0, 0xa70: 4dd18e0126e2195a}}
  - name: turns 20 to 24
    given: {sp: 0xbc33e5f6915032a, a2: 0x1e72dcabba2e4a7a, a3: 0x38fca8731d6e5ac0, a4: 0x5828039f19aa0c89, a5: 0x8d50f0361094352b, ra: 0x5db, s0: 0x798, s1: 0xffffffff000005d5, s2: 0x789, s5: 5, s6: -8, s7: -9, s8: -1, x1: 0x1374b656eb2c76dc, x2: 0xf6a12b7b826a9dc8, x3: 0x72160b4c952bc690, t: [0xd98adc33672b11aa], u: [-15, 0x483, 0x15bd72a2704fa6a7], memory: {0x474: 81e85b55f11c30a6, 0x5cc: c32af9054dca13c2, 0x5e0: 2324046bf9666128, 0x788: c3f5ea7423b0013d 3f73752e59fdda65}}
    run: hl.swp.u x1, a2, [ra, s5]; hl.swp.u x2, a3, [s0, s6.sw]; hl.swp.u x3, a4, [s1, s7.uw]; hl.swp.u sp, a5, [s2, s8]; hl.swp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x474: aa112b67a7a64f70, 0x5cc: 90c62b95890caa19, 0x5e0: dc762ceb7a4a2eba, 0x788: 2a0315692b359410 c89d6a82c05a6e1d}}
  - name: turns 25
    given: {t: [24, 0xf719e283da05e2cc], u: [28, -8, 0x85c, 0xcaf89b11b3d04d52], memory: {0x854: 13b4be37834e2c69}}
    run: hl.swp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x854: cce205da524dd0b3}}
  - name: turns 26
    given: {t: [0xf0fa8e3dea6c138, 25, 0x88f667539f1298d1], u: [28, 29, -5, 0xffffffff000008ed], memory: {0x8e8: 13e0f5eeff491482}}
    run: hl.swp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x8e8: d198129f38c1a6de}}
  - name: turns 27
    given: {t: [0x63d, 0x8c7451619f4445cf, 26, 0xa184c6b60654b234], u: [28, 29, 30, -9], memory: {0x634: e3456e642b968067}}
    run: hl.swp.u t#4, t#2, [t#1, u#4]
    expect: {memory: {0x634: 34b25406cf45449f}}
  - name: turns 28
    given: {t: [-10, 0xaf2, 0x3f39374d5e182757], u: [0xcd0c0e32b6919367], memory: {0xae8: ed03892d6be4463a}}
    run: hl.swp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0xae8: 679391b65727185e}}
  - name: turns 29
    given: {t: [24, -5, 0x8b5, 0x70a39edef3194aeb], u: [28, 0x4420e6d926795da2], memory: {0x8b0: 8d5416f659001831}}
    run: hl.swp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x8b0: a25d7926eb4a19f3}}
  - name: turns 30
    given: {t: [24, 25, -2, 0xffffffff0000067a], u: [0xbe6edbeda0f12e2a, 29, 0xa202942c26c526db], memory: {0x678: 53795a3e37c93548}}
    run: hl.swp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0x678: db26c5262a2ef1a0}}
  - name: turns 31
    given: {t: [24, 25, 26, 15], u: [0xa55, 0xf6fcf86a65d94554, 30, 0x6bf46cf22aec48c7], memory: {0xa64: 3971b2f5c7c5566a}}
    run: hl.swp.u u#4, u#2, [u#1, t#4]
    expect: {memory: {0xa64: c748ec2a5445d965}}
