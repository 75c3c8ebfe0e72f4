id: PTO-AVS-AGU-HL-SDP-U-ALIAS-001
summary: "HL.SDP.U: routing, aliasing, nowhere, every code"
instruction: HL.SDP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0x91b, 25, 26, 0xbcb0c8cb4823b78c], u: [28, 29, 5, 0x5322d41438068015], memory: {0x920: dfa2e0676c5b035c 21f0a28ac08d3844}}
    run: hl.sdp.u t#4, u#4, [t#1, u#3]
    expect: {memory: {0x920: 8cb72348cbc8b0bc 1580063814d42253}}
  - name: full queues, U to T
    given: {t: [24, 25, -1, 0xa4256c2da7795e48], u: [0x9e1, 29, 30, 0xf2f90d075fa70079], memory: {0x9e0: 094c31b9546f0189 332d67326f881226}}
    run: hl.sdp.u u#4, t#4, [u#1, t#3]
    expect: {memory: {0x9e0: 7900a75f070df9f2 485e79a72d6c25a4}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x530, memory: {0xa60: c59a601f33062964 0902bdd41ab33f8e}}
    run: hl.sdp.u x3, x3, [x3, x3]
    expect: {memory: {0xa60: 3005000000000000 3005000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9134a795331a0adb, a1: 0x845, a2: 3, memory: {0x848: 4b474f5adc2bc187 35f700a18d76cb29}}
    run: hl.sdp.u zero, a0, [a1, a2]
    expect: {memory: {0x848: 0000000000000000 db0a1a3395a73491}}
  - name: SrcD1 is zero
    given: {a0: 0x539a5c99fa18b969, a1: 0x83f, a2: 9, memory: {0x848: d9e9a56664eb6d6c f7a4926ce88c838d}}
    run: hl.sdp.u a0, zero, [a1, a2]
    expect: {memory: {0x848: 69b918fa995c9a53 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0x8e798bdf8de0c82a, a1: 0xc0a0aa2a65c5740a, a2: 0x500, memory: {0x500: a35d21d0bfbbeab0 ab48cee1dbf8bcaf}}
    run: hl.sdp.u a0, a1, [zero, a2]
    expect: {memory: {0x500: 2ac8e08ddf8b798e 0a74c5652aaaa0c0}}
  - name: SrcR is zero
    given: {a0: 0x7eac0a46c06987cf, a1: 0x519eead89cc7142d, a2: 0x888, memory: {0x888: db6a2acc33503e78 f7dcd0ed133c6152}}
    run: hl.sdp.u a0, a1, [a2, zero]
    expect: {memory: {0x888: cf8769c0460aac7e 2d14c79cd8ea9e51}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 5
    given: {sp: 0xb27e7ab739c2facd, a0: 0x5a54eee1ed3604c9, a1: 0x3d58abfeb01db884, a2: 0xa802f2f5acc890f, a3: 0x7c4c642196132b39, a4: 0x3349b5620dff3c94, a5: 0x732198e8befd3f4e, a6: 0x30ec99e2cc080ac5, a7: 0x4b69dbc3203f917, ra: 0x238d8a57fa343217, s0: 0xb1066b88d0fe1461, s1: 0x701, s2: 0x8ff, s3: 0x831, s4: 0x4e9, s5: 0xa2c, s6: 0x6e9, s7: -9, s8: -7, x0: 7, x1: 9, x2: 12, x3: 15, memory: {0x4e0: 8b5511851d28fdad 1125fd67a68b1d88, 0x6f8: 95e3247a1f8d477c 4769f8d1426ba146, 0x838: 279f31fb1c25f663 19b96b6fea30cda9, 0x8f8: 75aa0e48c93577ac 07f564d6801f1fd1, 0xa38: efe7dcd15b49ef8d 75e654ad7405260c}}
    run: |
      hl.sdp.u zero, a4, [s1, s7]
      hl.sdp.u sp, a5, [s2, s8.sw]
      hl.sdp.u a0, a6, [s3, x0.uw]
      hl.sdp.u a1, a7, [s4, x1.neg]
      hl.sdp.u a2, ra, [s5, x2]
      hl.sdp.u a3, s0, [s6, x3.sw]
    expect: {memory: {0x4e0: 84b81db0feab583d 17f90332bc9db604, 0x6f8: 392b139621644c7c 6114fed0886b06b1, 0x838: c90436ede1ee545a c50a08cce299ec30, 0x8f8: cdfac239b77a7eb2 4e3ffdbee8982173, 0xa38: 0f89cc5a2f2f800a 173234fa578a8d23}}
  - name: turns 6 to 11
    given: {sp: 5, a0: -8, a1: 15, a2: -2, a3: 11, a4: 0x222af19eb0d2db90, a5: 0x5b605eccfeb66a94, a6: 0x9ba98546dc14fc49, a7: 0x89a72de8f9760aba, ra: 0xfdd8118cec7764f2, s0: 0x186bd00c8dca8e91, s1: 0xc19a4b744ac81b5a, s2: 0x8cd8e638090ec035, s3: 0x1acf1b523a0fbe1, s4: 0xa5b1f3588024fade, s5: 0x1a75d9c5e0a6e5b5, s6: 0x4fceca04a690ee40, s7: 0x9c8, s8: 0x7ad, x0: 0x548, x1: 0x449, x2: 0xffffffff00000a2a, x3: 0x94b, memory: {0x458: 09ccd0d66478b123 9128706f6f68ef7c, 0x540: 71e762ca7c55aa79 1d20fefe082449a7, 0x7a8: c91eb23e3106d567 cf25bd9a24fa2cce, 0x940: 75a047895e1b2968 db14454f16ae3eeb, 0x9c8: d583b2820d5a5669 d1a11a912eef27b2, 0xa28: f5c5378b60609f8d c13bc68c18583d03}}
    run: |
      hl.sdp.u a4, s1, [s7, zero.uw]
      hl.sdp.u a5, s2, [s8, sp.neg]
      hl.sdp.u a6, s3, [x0, a0]
      hl.sdp.u a7, s4, [x1, a1.sw]
      hl.sdp.u ra, s5, [x2, a2.uw]
      hl.sdp.u s0, s6, [x3, a3.neg]
    expect: {memory: {0x458: ba0a76f9e82da789 defa248058f3b1a5, 0x540: 49fc14dc4685a99b e1fba023b5f1ac01, 0x7a8: 946ab6fecc5e605b 35c00e0938e6d88c, 0x940: 918eca8d0cd06b18 40ee90a604cace4f, 0x9c8: 90dbd2b09ef12a22 5a1bc84a744b9ac1, 0xa28: f26477ec8c11d8fd b5e5a6e0c5d9751a}}
  - name: turns 12 to 17
    given: {sp: 0x9d4, a0: 0x976, a1: 0x716, a2: 0x49f, a3: 0x919, a4: 0x9c0, a5: 12, a6: 2, a7: 14, ra: 1, s0: -1, s1: 0x8d7de5b76de32136, s2: 0xc6ed4c097a66a8d8, s3: 0x79892c3c4604eafa, s4: 0xc533182e8d4fa6bc, s5: 0x459d2b80707ed4af, s6: 0x2061536aeff478ab, s7: 0x27cdbdcbc3ab303c, s8: 0x1abcb56f124dcaa6, x0: 0xb995d2b60764a24f, x1: 0x3eaab3c1f9e7f3d9, x2: 0x7ec1501aedcce0ac, x3: 0x1d7593368994572f, memory: {0x4a0: 937e337f4550a234 5d2a152df9d0e564, 0x708: 094059a8e47b71b9 d338a17c522a3673, 0x918: c5cda29504716a1a 751fbf1f697cb532, 0x978: ab85ab6e7385031f 091fd3ad31c909e6, 0x9c0: a77edd4bec8896b8 9d6f2f2e8d3e517e, 0x9e0: 5585299b7af310f6 13c176d0667ecdf7}}
    run: |
      hl.sdp.u s1, s7, [zero, a4]
      hl.sdp.u s2, s8, [sp, a5.sw]
      hl.sdp.u s3, x0, [a0, a6.uw]
      hl.sdp.u s4, x1, [a1, a7.neg]
      hl.sdp.u s5, x2, [a2, ra]
      hl.sdp.u s6, x3, [a3, s0.sw]
    expect: {memory: {0x4a0: afd47e70802b9d45 ace0cced1a50c17e, 0x708: bca64f8d2e1833c5 d9f3e7f9c1b3aa3e, 0x918: ab78f4ef6a536120 2f5794893693751d, 0x978: faea04463c2c8979 4fa26407b6d295b9, 0x9c0: 3621e36db7e57d8d 3c30abc3cbbdcd27, 0x9e0: d8a8667a094cedc6 a6ca4d126fb5bc1a}}
  - name: turns 18 to 23
    given: {sp: 0xa63ba7bd64025cdf, a0: 0x258ad8b01ce8142, a1: 0xe36f6c1e110c9e34, a2: 0x57755a4195589f48, a3: 0x5bd3fd8d2df6c737, a4: 0xffffffff00000a28, a5: 0x59e, a6: 0x57e, a7: 0x643, ra: 0xffffffff0000064d, s0: 0x93c, s1: -8, s2: 6, s3: 10, s4: -3, s5: -13, s6: 12, s7: 0x3f88187db6229400, s8: 0x5536766665a168c1, x0: 0x4dec44f386ff3019, x1: 0xf7f97dad61028fc0, x2: 0x7d3cbb476e9dc4a6, x3: 0xf3ebdb44a9db3d16, memory: {0x588: 659f97abd18efc40 7308f0239d8020e0 838a2a72a6571517 3f16c88430517084, 0x640: d36b8a0409b447f0 4b8d9ec207668834, 0x930: 5d7d34f51bf1c75d d95aabf60979466d, 0xa20: f53de80d8a995c15 1173b5c69485cf5c}}
    run: |
      hl.sdp.u s7, zero, [a4, s1.uw]
      hl.sdp.u s8, sp, [a5, s2.neg]
      hl.sdp.u x0, a0, [a6, s3]
      hl.sdp.u x1, a1, [a7, s4.sw]
      hl.sdp.u x2, a2, [ra, s5.uw]
      hl.sdp.u x3, a3, [s0, s6.neg]
    expect: {memory: {0x588: 1930ff86f344ec4d 4281ce018bad5802 c168a16566763655 df5c0264bda73ba6, 0x640: a6c49d6e47bb3c7d 489f5895415a7557, 0x930: 163ddba944dbebf3 37c7f62d8dfdd35b, 0xa20: 009422b67d18883f 0000000000000000}}
  - name: turns 24
    given: {t: [0xad6d1b33fb5803d3], u: [7, 0x6b1, 0x6b36d4592c3803d3], memory: {0x6b8: b146b1f90b80d1b6 81f7e4aa0e9412aa}}
    run: hl.sdp.u t#1, u#3, [u#2, u#1]
    expect: {memory: {0x6b8: d30358fb331b6dad d303382c59d4366b}}
  - name: turns 25
    given: {t: [24, 0x8390ecf3dff86411], u: [28, 12, 0x57c, 0x42e4242169c9728b], memory: {0x588: 6d1a3be1abd04a91 835d068c205acb33}}
    run: hl.sdp.u t#2, u#4, [u#3, u#2.sw]
    expect: {memory: {0x588: 1164f8dff3ec9083 8b72c9692124e442}}
  - name: turns 26
    given: {t: [0x73d98ecee8d255e6, 25, 0xf5d000e0e8058ee5], u: [28, 29, 6, 0x5e2], memory: {0x5e8: 21a21e471cc36e39 310e04227b9de451}}
    run: hl.sdp.u t#3, t#1, [u#4, u#3.uw]
    expect: {memory: {0x5e8: e58e05e8e000d0f5 e655d2e8ce8ed973}}
  - name: turns 27
    given: {t: [0xa21, 0xd9a8f1fd8a34bf90, 26, 0xe7d87e066c9c2b8d], u: [28, 29, 30, -15], memory: {0xa30: 9b16a815032d55a9 190bcb8149cc982a}}
    run: hl.sdp.u t#4, t#2, [t#1, u#4.neg]
    expect: {memory: {0xa30: 8d2b9c6c067ed8e7 90bf348afdf1a8d9}}
  - name: turns 28
    given: {t: [-15, 0x9f7, 0xcf2c50f65bfc2937], u: [0xcb8e3c0c8775a87f], memory: {0x9e8: bd22019ba2dc5db7 7134c8b524f427b1}}
    run: hl.sdp.u u#1, t#3, [t#2, t#1]
    expect: {memory: {0x9e8: 7fa875870c3c8ecb 3729fc5bf6502ccf}}
  - name: turns 29
    given: {t: [24, 2, 0x976, 0x7eb590849440ce4c], u: [28, 0x8b7a35546569d39e], memory: {0x978: 57e8f7c57f989f1c 15f300424e2fff0f}}
    run: hl.sdp.u u#2, t#4, [t#3, t#2.sw]
    expect: {memory: {0x978: 9ed3696554357a8b 4cce40948490b57e}}
  - name: turns 30
    given: {t: [24, 25, -11, 0xffffffff00000a5b], u: [0x481105e8e31f91d1, 29, 0x9e36452123f5a169], memory: {0xa50: 1da24678b917c60c c5971b9e8a80320e}}
    run: hl.sdp.u u#3, u#1, [t#4, t#3.uw]
    expect: {memory: {0xa50: 69a1f5232145369e d1911fe3e8051148}}
  - name: turns 31
    given: {t: [24, 25, 26, 12], u: [0xa0c, 0x1647c5981761f336, 30, 0x9c652cabe973fd0b], memory: {0xa00: 51541274666c933d 814c7c0f68ee631b}}
    run: hl.sdp.u u#4, u#2, [u#1, t#4.neg]
    expect: {memory: {0xa00: 0bfd73e9ab2c659c 36f3611798c54716}}
