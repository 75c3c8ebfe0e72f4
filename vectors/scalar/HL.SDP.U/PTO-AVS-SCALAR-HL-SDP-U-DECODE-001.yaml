id: PTO-AVS-SCALAR-HL-SDP-U-DECODE-001
summary: The fixed bits and the fields of HL.SDP.U
instruction: HL.SDP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x497, a6: 0xa05186fec10c4974, ra: -15, s8: 0xfcf586bafa2ab100, memory: {0x488: ddd894d8958e99bb b5786711161d0614}}
    run: hl.sdp.u a6, s8, [a3, ra.sw]
    expect: {memory: {0x488: 74490cc1fe8651a0 00b12afaba86f5fc}}
  - name: pattern 2
    given: {a4: 0xa13, a7: 0x1d1ddbd1c2cea14d, s6: 5, u: [28, 29, 0xa56171d7285f6440], memory: {0xa18: dddce50a12906c2d cb83fd579d659ceb}}
    run: hl.sdp.u u#3, a7, [a4, s6.sw]
    expect: {memory: {0xa18: 40645f28d77161a5 4da1cec2d1db1d1d}}
  - name: pattern 3
    given: {a1: 0x27bae2fdcfd0a206, a6: 0xececa710d8f464b7, s7: -5, t: [24, 0xffffffff000008ed], memory: {0x8e8: 9318244a24a2d96b 2759b18c62e1371d}}
    run: hl.sdp.u a1, a6, [t#2, s7.uw]
    expect: {memory: {0x8e8: 06a2d0cffde2ba27 b764f4d810a7ecec}}
  - name: pattern 4
    given: {a4: 0x10314698ea35d19c, a7: 0xffffffff0000085b, s1: 0x284ccae10a92b468, s6: -3, memory: {0x858: 3940ca483719c2ba 9532fd42878baaf4}}
    run: hl.sdp.u s1, a4, [a7, s6.uw]
    expect: {memory: {0x858: 68b4920ae1ca4c28 9cd135ea98463110}}
  - name: pattern 5
    given: {a3: 0x6ecbcfe17abaa6fc, s2: -10, s5: 0x27cc761bc92e7eb4, t: [0x51a], memory: {0x510: 7394923be2c93eb7 bdf1d3b67538089a}}
    run: hl.sdp.u s5, a3, [t#1, s2]
    expect: {memory: {0x510: b47e2ec91b76cc27 fca6ba7ae1cfcb6e}}
  - name: pattern 6
    given: {a2: 12, s7: 0x4d4, s8: 0xfabefe0fee43bc02, memory: {0x4c8: 552c3648154c4e40 972af2d99ee3cb10}}
    run: hl.sdp.u s8, s7, [s7, a2.neg]
    expect: {memory: {0x4c8: 02bc43ee0ffebefa d404000000000000}}
  - name: pattern 7
    given: {a3: 0x7de1b85ae7ac19ee, a4: 0x8d1, s3: -9, u: [0xa71ed5d7629d9983], memory: {0x8c8: 49e3fc3648807129 01e79cfbfb08562d}}
    run: hl.sdp.u a3, u#1, [a4, s3]
    expect: {memory: {0x8c8: ee19ace75ab8e17d 83999d62d7d51ea7}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6bfb8b9ed3f40a44, a1: 0xb80bfca0a79e3e4e, a2: 0xab5, a3: 3, memory: {0xab8: 3f2b5639869d0d31 d584ac8501d605c1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1052704900ce
  - name: bit 5
    run: 0x1052704900fe
  - name: bit 11
    run: 0x1052704908de
  - name: bit 12
    run: 0x1052704910de
  - name: bit 13
    run: 0x1052704920de
  - name: bit 14
    run: 0x1052704940de
  - name: bit 15
    run: 0x1052704980de
  - name: bit 16
    run: 0x1052704800de
  - name: bit 17
    run: 0x1052704b00de
  - name: bit 18
    run: 0x1052704d00de
  - name: bit 19
    run: 0x1052704100de
  - name: bit 21
    run: 0x1052706900de
  - name: bit 22
    run: 0x1052700900de
  - name: bit 23
    run: 0x105270c900de
  - name: bit 24
    run: 0x1052714900de
  - name: bit 25
    run: 0x1052724900de
  - name: bit 26
    run: 0x1052744900de
  - name: bit 27
    run: 0x1052784900de
