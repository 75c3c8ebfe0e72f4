id: PTO-AVS-SCALAR-SD-XOR-FORMS-001
summary: "SD.XOR: routing, aliasing, nowhere, every code"
instruction: SD.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa88], u: [28, 29, 30, 0xc3a2b42109a33026], memory: {0xa88: 4b24bdbd7736a477}}
    run: sd.xor [t#4], u#4
    expect: {memory: {0xa88: 6d141eb4568206b4}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x82c558a9b668fca4], u: [28, 29, 30, 0x630], memory: {0x630: efe85d081990f704}}
    run: sd.xor.rl [u#4], t#4
    expect: {memory: {0x630: 4b1435beb0c83286}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x9b8, memory: {0x9b8: eebf593857907df5}}
    run: sd.xor.rl [x3], x3
    expect: {memory: {0x9b8: 56b6}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x2f3f04696c54fe3c, memory: {0x0: da7a6f8e6e40df2b}}
    run: sd.xor.rl [zero], a0
    expect: {memory: {0x0: e6843be20744e004}}
  - name: SrcR is zero
    given: {a0: 0x450, memory: {0x450: 3b51353490b4fc55}}
    run: sd.xor.f [a0], zero
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa30, a0: 0x5e0, a1: 0x808, a2: 0x968, a3: 0xac0, a4: 0x908, a5: 0x498, a6: 0x828, a7: 0x518, ra: 0x8a0, s0: 0x780, s2: 0xa095657d40f9af57, s3: 0x791e77ed62f3e85c, s4: 0xe47aa3114991f9b, s5: 0xada89c6f91a4842b, s6: 0x8b818cbea95978b2, s7: 0xc6858690f22a3e55, s8: 0x96dfc95ada900382, x0: 0x7956a28f2ec9e8cc, x1: 0xb0c8bdfc6e4a8756, x2: 0x7878236933291dd9, x3: 0x289d8fdf42dc036e, memory: {0x498: 76f056b50ef45594, 0x518: f88eaac25851a7a8, 0x5e0: 0d28684fe25c0163, 0x780: 57066c9513083e72, 0x808: 1cbb95cb87d1ac37, 0x828: 583da00f30e8efc7, 0x8a0: b115fff2c3f5602a, 0x908: cc09caac71b31641, 0x968: ef8802b1c65e1f70, 0xa30: 56a5f928953bad79, 0xac0: d6fadbeb9e5c99ef}}
    run: |
      sd.xor.f [sp], s2
      sd.xor.rl [a0], s3
      sd.xor.f [a1], s4
      sd.xor.rl [a2], s5
      sd.xor.f [a3], s6
      sd.xor.rl [a4], s7
      sd.xor.f [a5], s8
      sd.xor.rl [a6], x0
      sd.xor.f [a7], x1
      sd.xor.rl [ra], x2
      sd.xor.f [s0], x3
    expect: {memory: {0x498: f4f3c66f543d8a02, 0x518: ae09e0aca4ec6f18, 0x5e0: 51c09b2d0f2b1f1a, 0x780: 3905b0d7cc87a35a, 0x808: 87a40cdfb67beb39, 0x828: 94d56921bf4ab9be, 0x8a0: 6808d6c1aad61852, 0x908: 9937e05ee1359387, 0x968: c40ca620a9c2b7dd, 0xa30: 010a0068e85e38d9, 0xac0: 6482824220d01864}}
  - name: turns 11 to 21
    given: {sp: 0xb4bdaf7a7f4079d6, a0: 0x9c33bf76d21f1c82, a1: 0x3313ac086429733, a2: 0x617bf5ef4fd0b025, a3: 0xb26350dc6c76ee05, a4: 0xc8e9119a26051197, a5: 0x34714e2d425cbdac, a6: 0x8bee102b2a163baa, a7: 0xd0dfa11dcc878af6, ra: 0x6dc16dc53f32b32, s0: 0x26f4587942063bf0, s1: 0x4a8, s2: 0xa78, s3: 0x840, s4: 0x9d8, s5: 0x450, s6: 0x980, s7: 0x920, s8: 0xa78, x0: 0x8a0, x1: 0x478, x2: 0x488, memory: {0x450: ab54176082f11789, 0x478: 245dc53a70c3b01d, 0x488: d9040c1e5ea19f84, 0x4a8: 93e2e3637206de70, 0x840: e72b1bc956f3f83f, 0x8a0: 5be1447a46dd3f42, 0x920: 9bbf993ab6a665a9, 0x980: a834aeea5c1c19ae, 0x9d8: a75211929236eea7, 0xa78: 77d6c6c25b79e1f6}}
    run: |
      sd.xor.rl [s1], sp
      sd.xor.f [s2], a0
      sd.xor.rl [s3], a1
      sd.xor.f [s4], a2
      sd.xor.rl [s5], a3
      sd.xor.f [s6], a4
      sd.xor.rl [s7], a5
      sd.xor.f [s8], a6
      sd.xor.rl [x0], a7
      sd.xor.f [x1], ra
      sd.xor.rl [x2], s0
    expect: {memory: {0x450: aeba610c5ea1743b, 0x478: 16763669acd56c1b, 0x488: 293f0a5c27f96ba2, 0x4a8: 459ba31c08a963c4, 0x840: d4bc594f96c9c93c, 0x8a0: ad6bc3b65b7ce092, 0x920: 3702c5789be8149d, 0x980: 3f25abccc60df066, 0x9d8: 82e2c1dd7dc395c6, 0xa78: 5ff1cf3a06d63ce1}}
  - name: turns 22 to 26
    given: {sp: 0x740, s1: 0xe62bf7ea933e5938, s2: 0xed61b06492e243f0, x3: 0x950, t: [0x910, 0x938, 0x788], u: [28, 0xb2c7d7e5c42e6f97, 0xc908a122b1903097, 0x3dd3efc4d4b1d8d9], memory: {0x740: a71eacddc267d460, 0x788: bcc51806228c500c, 0x910: abcb35a387249ed1, 0x938: 2fb66ce505b2e330, 0x950: b553690af6018a9e}}
    run: sd.xor.f [x3], s1; sd.xor.rl [sp], s2; sd.xor.f [t#1], u#2; sd.xor.rl [t#2], u#3; sd.xor.f [t#3], u#4
    expect: {memory: {0x740: 575d4e4fa6d7b58d, 0x788: 651da9d2e6638331, 0x910: 3ca41b6762f35963, 0x938: b886fc542713ebf9, 0x950: 8d0a57991cf6a178}}
  - name: turns 27 to 29
    given: {t: [0xcfcbfe00b00d3c10, 0x1a493623b6164e6, 0x6bda386f1e93f4aa, 0x9c8], u: [0x7d8, 0x528], memory: {0x528: 4bb1244fe203e7d3, 0x7d8: 5288bf0766a24c52, 0x9c8: 9870cbe4c40a69d2}}
    run: sd.xor.rl [t#4], t#1; sd.xor.f [u#1], t#2; sd.xor.rl [u#2], t#3
    expect: {memory: {0x528: e145b7518d3b3db8, 0x7d8: b4ecde3c0431e853, 0x9c8: 884cc654c4f4a21d}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0xdf81a79c23d70611], u: [0x8daec9b73a8a22dd, 29, 0x978, 0x6c8], memory: {0x6c8: b9a17113b5fd5174, 0x978: fb5b3617e037cd14}}
    run: sd.xor.f [u#3], t#4; sd.xor.rl [u#4], u#1
    expect: {memory: {0x6c8: 6483fb290234fff9, 0x978: ea5de1347c904ccb}}
