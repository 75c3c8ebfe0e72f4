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
    given: {a0: 0xea1577cd777b148f, memory: {0x78: 43f789ab6b6fb829}}
    run: sdi.u a0, [zero, 120]
    expect: {memory: {0x78: 8f147b77cd7715ea}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x22f025332db289e2, a0: 0xa653c6861ce65f6a, a1: 0xa9d598515d93185c, a2: 0x6c2f62dbac985e6a, a3: 0xb66549fb917f6f64, a4: 0x769e2d15424fac6f, a5: 0xf16a9ca339468849, a6: 0x556d4fbbb022e99a, a7: 0xd82f721043fb0d8b, ra: 0x8fc6c1987cf61e3e, s0: 0x88da741eec0106d6, s2: 0xa67, s3: 0x5b8, s4: 0xa87, s5: 0xab1, s6: 0x91, s7: 0xe08, s8: 0x5b5, x0: 0x52f, x1: 0x4c7, x2: 0x946, x3: 0x9dd, memory: {0x4c0: 2d0def7c6f49611f, 0x528: 0df1315964fd4164, 0x5b8: f3006611b6d9b560 5927dae23e4f8520, 0x608: 51c8c9233201860c, 0x890: 29da973f0bd6b683, 0x948: 7328f585ba327294, 0x9d0: d59579bd79034d6a, 0xa60: 1f4d25a31c3e40e6, 0xa88: b93edf00c9131ea4, 0xab0: f7827542cc3671a9}}
    run: |
      sdi.u sp, [s2, -7]
      sdi.u a0, [s3, 0]
      sdi.u a1, [s4, 1]
      sdi.u a2, [s5, -1]
      sdi.u a3, [s6, 0x7ff]
      sdi.u a4, [s7, -0x800]
      sdi.u a5, [s8, 11]
      sdi.u a6, [x0, -7]
      sdi.u a7, [x1, -7]
      sdi.u ra, [x2, 2]
      sdi.u s0, [x3, -13]
    expect: {memory: {0x4c0: 8b0dfb4310722fd8, 0x528: 9ae922b0bb4f6d55, 0x5b8: 6a5fe61c86c653a6 49884639a39c6af1, 0x608: 6fac4f42152d9e76, 0x890: 646f7f91fb4965b6, 0x948: 3e1ef67c98c1c68f, 0x9d0: d60601ec1e74da88, 0xa60: e289b22d3325f022, 0xa88: 5c18935d5198d5a9, 0xab0: 6a5e98acdb622f6c}}
  - name: turns 11 to 21
    given: {sp: 0xa50, a0: 0x4c8, a1: 0xacf, a2: 0x877, a3: 0x7d7, a4: 0xada, a5: 0x7a0, a6: 0x81a, a7: 0x825, ra: 0x58a, s0: 0x594, s1: 0x7cfcfc215f6a3826, s2: 0x3023e562e7e6c4d1, s3: 0x72e75d6109c6a650, s4: 0x418ae17cdd28a925, s5: 0xaac5971eb5ce5321, s6: 0xca490e6356235463, s7: 0xd8680cbe84f9eb9c, s8: 0x8d7006a9e3c93825, x0: 0x8ee296fff0cac52f, x1: 0x34dcd0ee362d00a2, x2: 0x89af20257c6ef3b1, memory: {0x4d0: a5a6162ff503c95e, 0x580: 652ef7b9034fc99f, 0x590: 3ba04e67c494ded3, 0x7a8: 517731afa9f982d9, 0x7d0: 1319accf6df65eca, 0x818: 8b0d1776e59d871e, 0x828: 55aaf132d3ac142d, 0x870: 7ba3c55460990a4c, 0xa58: 7976ada4edcb8efb, 0xad0: c157b1123b52c5c3 0f67a08673807a69}}
    run: |
      sdi.u s1, [sp, 8]
      sdi.u s2, [a0, 8]
      sdi.u s3, [a1, 9]
      sdi.u s4, [a2, -7]
      sdi.u s5, [a3, -7]
      sdi.u s6, [a4, -10]
      sdi.u s7, [a5, 8]
      sdi.u s8, [a6, -2]
      sdi.u x0, [a7, 3]
      sdi.u x1, [ra, -10]
      sdi.u x2, [s0, -4]
    expect: {memory: {0x4d0: d1c4e6e762e52330, 0x580: a2002d36eed0dc34, 0x590: b1f36e7c2520af89, 0x7a8: 9cebf984be0c68d8, 0x7d0: 2153ceb51e97c5aa, 0x818: 2538c9e3a906708d, 0x828: 2fc5caf0ff96e28e, 0x870: 25a928dd7ce18a41, 0xa58: 26386a5f21fcfc7c, 0xad0: 63542356630e49ca 50a6c609615de772}}
  - name: turns 22 to 26
    given: {sp: 0xc327a540efa4f422, s1: 0x88c, s2: 0x59c, x3: 0xfe1290c190ce843, t: [0x5a0c891df742016f, 0x15982ac586618fef, 0x42a9b904670bfed3], u: [28, 0x59d, 0x6cf, 0x734], memory: {0x598: fbcdec76ce3f40b9, 0x5a8: 77e24bdc550f1e68, 0x6c0: 09f6f281ab99db93, 0x730: bd9eb6c86e9b3134, 0x888: 4dd8f772d6535132}}
    run: sdi.u x3, [s1, -4]; sdi.u sp, [s2, 12]; sdi.u t#1, [u#2, -5]; sdi.u t#2, [u#3, -15]; sdi.u t#3, [u#4, -4]
    expect: {memory: {0x598: 6f0142f71d890c5a, 0x5a8: 22f4a4ef40a527c3, 0x6c0: ef8f6186c52a9815, 0x730: d3fe0b6704b9a942, 0x888: 43e80c190c29e10f}}
  - name: turns 27 to 29
    given: {t: [0xa01, 0x910, 0x5fb, 0xe59b203180932ea1], u: [0x49ef71dd21d1daa6, 0x19a57e7ac532fdb8], memory: {0x608: 65c5cff1640e3f64, 0x908: 5bde0f1cb27afa69, 0xa08: d124787fef3c2d58}}
    run: sdi.u t#4, [t#1, 7]; sdi.u u#1, [t#2, -8]; sdi.u u#2, [t#3, 13]
    expect: {memory: {0x608: b8fd32c57a7ea519, 0x908: a6dad121dd71ef49, 0xa08: a12e938031209be5}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x90c], u: [0x72d, 29, 0xf1e0f47b678c991, 0x43de8747814a43b8], memory: {0x730: 5f6df8026f96dce1, 0x918: 5f561b87d4f45116}}
    run: sdi.u u#3, [t#4, 12]; sdi.u u#4, [u#1, 3]
    expect: {memory: {0x730: b8434a814787de43, 0x918: 91c978b6470f1e0f}}
