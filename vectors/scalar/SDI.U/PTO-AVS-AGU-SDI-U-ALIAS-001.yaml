id: PTO-AVS-AGU-SDI-U-ALIAS-001
summary: "SDI.U: routing, aliasing, nowhere, every code"
instruction: SDI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2fa91304d0f9141b], u: [28, 29, 30, 0x6bf], memory: {0x6b0: eb894de2bc4832cc}}
    run: sdi.u t#4, [u#4, -15]
    expect: {memory: {0x6b0: 1b14f9d00413a92f}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5a2], u: [28, 29, 30, 0xc173dfdf60338c0b], memory: {0x5a0: adb0ae435ee8a1bf}}
    run: sdi.u u#4, [t#4, -2]
    expect: {memory: {0x5a0: 0b8c3360dfdf73c1}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x63d, memory: {0x648: d3223b401e545878}}
    run: sdi.u x3, [x3, 11]
    expect: {memory: {0x648: 3d06000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6c4, memory: {0x6c0: e3308cc313a0407f}}
    run: sdi.u zero, [a0, -4]
    expect: {memory: {0x6c0: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xab89f743ea1577cd, memory: {0x7f8: 6b6fb829c4794146}}
    run: sdi.u a0, [zero, 0x7f8]
    expect: {memory: {0x7f8: cd7715ea43f789ab}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xa653c6861ce65f6a, a0: 0xa9d598515d93185c, a1: 0x6c2f62dbac985e6a, a2: 0xb66549fb917f6f64, a3: 0x769e2d15424fac6f, a4: 0xf16a9ca339468849, a5: 0x556d4fbbb022e99a, a6: 0xd82f721043fb0d8b, a7: 0x8fc6c1987cf61e3e, ra: 0x88da741eec0106d6, s0: 0x7cfcfc215f6a3826, s1: 0xa67, s2: 0x5b8, s3: 0xa87, s4: 0xab1, s5: 0x91, s6: 0xe08, s7: 0x5b5, s8: 0x52f, x0: 0x4c7, x1: 0x946, x2: 0x9dd, x3: 0xa50, memory: {0x4c0: 2d0def7c6f49611f, 0x528: 0df1315964fd4164, 0x5b8: f3006611b6d9b560 5927dae23e4f8520, 0x608: 51c8c9233201860c, 0x890: 29da973f0bd6b683, 0x948: 7328f585ba327294, 0x9d0: d59579bd79034d6a, 0xa58: 7976ada4edcb8efb 1f4d25a31c3e40e6, 0xa88: b93edf00c9131ea4, 0xab0: f7827542cc3671a9}}
    run: |
      sdi.u zero, [s1, -7]
      sdi.u sp, [s2, 0]
      sdi.u a0, [s3, 1]
      sdi.u a1, [s4, -1]
      sdi.u a2, [s5, 0x7ff]
      sdi.u a3, [s6, -0x800]
      sdi.u a4, [s7, 11]
      sdi.u a5, [s8, -7]
      sdi.u a6, [x0, -7]
      sdi.u a7, [x1, 2]
      sdi.u ra, [x2, -13]
      sdi.u s0, [x3, 8]
    expect: {memory: {0x4c0: 8b0dfb4310722fd8, 0x528: 9ae922b0bb4f6d55, 0x5b8: 6a5fe61c86c653a6 49884639a39c6af1, 0x608: 6fac4f42152d9e76, 0x890: 646f7f91fb4965b6, 0x948: 3e1ef67c98c1c68f, 0x9d0: d60601ec1e74da88, 0xa58: 26386a5f21fcfc7c 0000000000000000, 0xa88: 5c18935d5198d5a9, 0xab0: 6a5e98acdb622f6c}}
  - name: turns 12 to 23
    given: {sp: 0x5aa, a0: 0x47f, a1: 0x73a, a2: 0x792, a3: 0x7a0, a4: 0x81a, a5: 0x825, a6: 0x58a, a7: 0x594, ra: 0x88c, s0: 0x59c, s1: 0x73cf315359ce499b, s2: 0xd3f30667f058a17f, s3: 0xe697e038697a8073, s4: 0xe4401ac84c0a9960, s5: 0xca490e6356235463, s6: 0xd8680cbe84f9eb9c, s7: 0x8d7006a9e3c93825, s8: 0x8ee296fff0cac52f, x0: 0x34dcd0ee362d00a2, x1: 0x89af20257c6ef3b1, x2: 0xfe1290c190ce843, x3: 0xc327a540efa4f422, memory: {0x488: 5d9e0d86cb647121, 0x4d0: d1c4e6e762e52330, 0x580: 652ef7b9034fc99f, 0x590: 3ba04e67c494ded3, 0x5a8: 77e24bdc550f1e68, 0x5b8: 6103756bdbe9718b, 0x740: af281072fc1be601, 0x788: c157b1123b52c5c3, 0x7a8: 517731afa9f982d9, 0x818: 8b0d1776e59d871e, 0x828: 55aaf132d3ac142d, 0x888: 4dd8f772d6535132}}
    run: |
      sdi.u s1, [zero, 0x4d0]
      sdi.u s2, [sp, 14]
      sdi.u s3, [a0, 9]
      sdi.u s4, [a1, 6]
      sdi.u s5, [a2, -10]
      sdi.u s6, [a3, 8]
      sdi.u s7, [a4, -2]
      sdi.u s8, [a5, 3]
      sdi.u x0, [a6, -10]
      sdi.u x1, [a7, -4]
      sdi.u x2, [ra, -4]
      sdi.u x3, [s0, 12]
    expect: {memory: {0x488: 73807a6938e097e6, 0x4d0: 9b49ce595331cf73, 0x580: a2002d36eed0dc34, 0x590: b1f36e7c2520af89, 0x5a8: 22f4a4ef40a527c3, 0x5b8: 7fa158f06706f3d3, 0x740: 60990a4cc81a40e4, 0x788: 63542356630e49ca, 0x7a8: 9cebf984be0c68d8, 0x818: 2538c9e3a906708d, 0x828: 2fc5caf0ff96e28e, 0x888: 43e80c190c29e10f}}
  - name: turns 24 to 26
    given: {t: [0x5a0c891df742016f, 0x15982ac586618fef, 0x42a9b904670bfed3], u: [28, 0x59d, 0x6cf, 0x734], memory: {0x598: fbcdec76ce3f40b9, 0x6c0: 09f6f281ab99db93, 0x730: bd9eb6c86e9b3134}}
    run: sdi.u t#1, [u#2, -5]; sdi.u t#2, [u#3, -15]; sdi.u t#3, [u#4, -4]
    expect: {memory: {0x598: 6f0142f71d890c5a, 0x6c0: ef8f6186c52a9815, 0x730: d3fe0b6704b9a942}}
  - name: turns 27 to 29
    given: {t: [0xa01, 0x910, 0x5fb, 0xe59b203180932ea1], u: [0x49ef71dd21d1daa6, 0x19a57e7ac532fdb8], memory: {0x608: 65c5cff1640e3f64, 0x908: 5bde0f1cb27afa69, 0xa08: d124787fef3c2d58}}
    run: sdi.u t#4, [t#1, 7]; sdi.u u#1, [t#2, -8]; sdi.u u#2, [t#3, 13]
    expect: {memory: {0x608: b8fd32c57a7ea519, 0x908: a6dad121dd71ef49, 0xa08: a12e938031209be5}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x90c], u: [0x72d, 29, 0xf1e0f47b678c991, 0x43de8747814a43b8], memory: {0x730: 5f6df8026f96dce1, 0x918: 5f561b87d4f45116}}
    run: sdi.u u#3, [t#4, 12]; sdi.u u#4, [u#1, 3]
    expect: {memory: {0x730: b8434a814787de43, 0x918: 91c978b6470f1e0f}}
