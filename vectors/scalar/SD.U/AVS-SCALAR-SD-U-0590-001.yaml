id: AVS-SCALAR-SD-U-0590-001
summary: SD.U in 0.59.0
instruction: SD.U
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xca6e4bfdf24a01db, a1: 0x4be, a2: 6, memory: {0x4b8: 03fe665592982ba5}}
    run: 0x1641f049
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5013ac219e10cae7, a0: 0xcc1d60c9f5d3763f, a1: 0x80acea0960579d34, a2: 0x7a483676ac4a8d07, a3: 0x1f2431374b3287d9, a4: 0x1dbe1ccd8a4fa13c, a5: 0x1c3f870f6911168b, a7: 0x80c, ra: 0xffffffff000008dc, s0: 0x971, s1: 0x52b, s2: 0xa67, s3: 0x8c3, s4: 0x82d, s6: -12, s7: -4, s8: -9, x0: 13, x1: 9, x2: 5, x3: -13, memory: {0x538: ff7980dd75eb68e4, 0x800: f5b139c73975107b, 0x820: 7f3b7a8eff9b57b8, 0x8c8: 1f55f66907927f0c, 0x8d8: 95abdd3253bef214, 0x968: d1702154948d159b, 0xa70: 0525d2949a0cb0e0}}
    run: sd.u sp, [a7, s6]; sd.u a0, [ra, s7.uw]; sd.u a1, [s0, s8.sw]; sd.u a2, [s1, x0]; sd.u a3, [s2, x1]; sd.u a4, [s3, x2.uw]; sd.u a5, [s4, x3.sw]
    expect: {memory: {0x538: 078d4aac7636487a, 0x800: e7ca109e21ac1350, 0x820: 8b1611690f873f1c, 0x8c8: 3ca14f8acd1cbe1d, 0x8d8: 3f76d3f5c9601dcc, 0x968: 349d576009eaac80, 0xa70: d987324b3731241f}}
  - name: turns 7 to 13
    given: {sp: 9, a0: 12, a1: -1, a2: -11, a3: 13, a4: 15, a5: 12, a6: 0x2230a68a3591bb57, a7: 0x488ba3916c1fd8ee, ra: 0xa54f6fdec1668746, s0: 0x300d9dfa2b5a1540, s1: 0x6eddec8676129e14, s2: 0x314b7c8664f7b548, s3: 0xfa5440eeb296647c, s5: 0x91f, s6: 0x9ec, s7: 0xffffffff00000599, s8: 0x7cb, x0: 0xa6b, x1: 0x4e1, x2: 0x914, memory: {0x4f0: a3e853cebf9ec2a4, 0x598: 95356408b8937db5, 0x7c0: 1543297ffae09175, 0x920: e3026ec9778ab1e0 d17d6ec85c6fe0f5, 0x9f8: 3b7aab44fd7320f6, 0xa78: 8949e5c6245c7e3c}}
    run: sd.u a6, [s5, sp]; sd.u a7, [s6, a0]; sd.u ra, [s7, a1.uw]; sd.u s0, [s8, a2.sw]; sd.u s1, [x0, a3]; sd.u s2, [x1, a4]; sd.u s3, [x2, a5.uw]
    expect: {memory: {0x4f0: 48b5f764867c4b31, 0x598: 468766c1de6f4fa5, 0x7c0: 40155a2bfa9d0d30, 0x920: 7c6496b2ee4054fa 57bb91358aa63022, 0x9f8: eed81f6c91a38b48, 0xa78: 149e127686ecdd6e}}
  - name: turns 14 to 20
    given: {sp: 0x9ea, a0: 0x816, a1: 0xffffffff000007f4, a2: 0x774, a3: 0x536, a4: 0x6b7, a6: 4, a7: 14, ra: 10, s0: -12, s1: 12, s2: 10, s3: -7, s4: 0x944e287019ff150a, s5: 0x2ea8a762564e7101, s6: 0x2291b10e4252d839, s7: 0x89c02c7920ad35b5, s8: 0x418aa1f79df9ce7b, x0: 0xa6ffec434c495694, x1: 0x34c39ce263789a39, x3: 0x7e4, memory: {0x540: d33e16838e694bc4, 0x6b0: 83e16f555426f895, 0x780: 97c0f60eff7b1268, 0x7e8: 11ec06da01cfc50c, 0x820: 3be037b2c61590ca, 0x9f8: 835233b89e210137}}
    run: sd.u s4, [x3, a6.sw]; sd.u s5, [sp, a7]; sd.u s6, [a0, ra]; sd.u s7, [a1, s0.uw]; sd.u s8, [a2, s1.sw]; sd.u x0, [a3, s2]; sd.u x1, [a4, s3]
    expect: {memory: {0x540: 9456494c43ecffa6, 0x6b0: 399a7863e29cc334, 0x780: 7bcef99df7a18a41, 0x7e8: b535ad20792cc089, 0x820: 39d852420eb19122, 0x9f8: 01714e5662a7a82e}}
  - name: turns 21 to 24
    given: {sp: 0x7ac1fa44f5f15dc2, a5: 0x54d, a6: 0x89c, a7: 0x65d, s4: 11, s5: -12, s6: -5, x2: 0x4ae8383be66d28e1, x3: 0x990f953f1868065a, t: [0x97b194624c43ec37, 0x99d, -13], memory: {0x558: 1fe4adfe301356f9, 0x658: 638b2b66c28a5594, 0x890: 33804def3b7928dd, 0x990: c96982369d1f836e}}
    run: sd.u x2, [a5, s4.uw]; sd.u x3, [a6, s5.sw]; sd.u sp, [a7, s6]; sd.u t#1, [t#2, t#3]
    expect: {memory: {0x558: e1286de63b38e84a, 0x658: c25df1f544fac17a, 0x890: 5a0668183f950f99, 0x990: 37ec434c6294b197}}
  - name: turns 25
    given: {t: [24, 0xca84c24c8fc6aba8, 0xffffffff000007bd, -13], memory: {0x7b0: af5b23b04d27fa78}}
    run: sd.u t#2, [t#3, t#4.uw]
    expect: {memory: {0x7b0: a8abc68f4cc284ca}}
  - name: turns 26
    given: {t: [24, 25, 0x327e9a2e259edb1b, 0x55a], u: [14], memory: {0x568: 51aff13b0862ea6c}}
    run: sd.u t#3, [t#4, u#1.sw]
    expect: {memory: {0x568: 1bdb9e252e9a7e32}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xf0a812a55850fcc2], u: [0x445, 11], memory: {0x450: c994863de10d46b0}}
    run: sd.u t#4, [u#1, u#2]
    expect: {memory: {0x450: c2fc5058a512a8f0}}
  - name: turns 28
    given: {u: [0x834ebb65d9653aa6, 0x895, -13], memory: {0x888: 0172fa87625e624a}}
    run: sd.u u#1, [u#2, u#3]
    expect: {memory: {0x888: a63a65d965bb4e83}}
  - name: turns 29
    given: {u: [28, 0xa855f97af014ab9e, 0x624, 12], memory: {0x630: d3902a442979dc26}}
    run: sd.u u#2, [u#3, u#4.uw]
    expect: {memory: {0x630: 9eab14f07af955a8}}
  - name: turns 30
    given: {t: [-1], u: [28, 29, 0x34f1516770e81afc, 0x951], memory: {0x950: fd2c8b11014c704e}}
    run: sd.u u#3, [u#4, t#1.sw]
    expect: {memory: {0x950: fc1ae8706751f134}}
  - name: turns 31
    given: {t: [0x774, -12], u: [28, 29, 30, 0x66ada72922b5df4d], memory: {0x768: 855803bf5316fb30}}
    run: sd.u u#4, [t#1, t#2]
    expect: {memory: {0x768: 4ddfb52229a7ad66}}
