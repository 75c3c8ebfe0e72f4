id: PTO-AVS-SCALAR-HL-SWP-DECODE-001
summary: "HL.SWP: encoding"
instruction: HL.SWP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swp s8, a0, [s2, t#1.uw<<2]
    given: {a0: 0x64b9462d25414ad, s2: 0xfffffffc000008e8, s8: 0xcfa3b1db926a468e, t: [-6], memory: {0x8d0: 033f5614d5f7908c}}
    run: hl.swp s8, a0, [s2, t#1.uw<<2]
    expect: {memory: {0x8d0: 8e466a92ad1454d2}}
  - name: the fields of hl.swp a5, s6, [a4, a2<<2]
    given: {a2: -9, a4: 0x970, a5: 0xb289362fca0266da, s6: 0x3979f09060e5dfdf, memory: {0x94c: cbf1d85d495f4c79}}
    run: hl.swp a5, s6, [a4, a2<<2]
    expect: {memory: {0x94c: da6602cadfdfe560}}
  - name: the fields of hl.swp u#1, x0, [s3, s2.neg<<2]
    given: {s2: -6, s3: 0x7f8, x0: 0x13fa0e36d0f08c7b, u: [0xe0a3e296469d1bb3], memory: {0x810: fd8ee2ffa9ca20f5}}
    run: hl.swp u#1, x0, [s3, s2.neg<<2]
    expect: {memory: {0x810: b31b9d467b8cf0d0}}
  - name: the fields of hl.swp u#1, s2, [s6, a0.sw<<2]
    given: {a0: -5, s2: 0xba1a479b2d0758e3, s6: 0x81c, u: [0x801da3b78c094f08], memory: {0x808: 6db574e9d976a5e3}}
    run: hl.swp u#1, s2, [s6, a0.sw<<2]
    expect: {memory: {0x808: 084f098ce358072d}}
  - name: the fields of hl.swp a6, s0, [a0, t#4<<2]
    given: {a0: 0x698, a6: 0x2799ff42cc7c9b83, s0: 0x1f38ec969f977102, t: [24, 25, 26, 9], memory: {0x6bc: 7dce9dc689aacafc}}
    run: hl.swp a6, s0, [a0, t#4<<2]
    expect: {memory: {0x6bc: 839b7ccc0271979f}}
  - name: the fields of hl.swp sp, s3, [s6, a2.uw<<2]
    given: {sp: 0x36ebc6c69d6a4a6a, a2: -14, s3: 0x84a22e9313d1f2fc, s6: 0xfffffffc000006e4, memory: {0x6ac: d7592f34b356f808}}
    run: hl.swp sp, s3, [s6, a2.uw<<2]
    expect: {memory: {0x6ac: 6a4a6a9dfcf2d113}}
  - name: the fields of hl.swp a0, s5, [t#1, s8.sw<<2]
    given: {a0: 0xf8756568782a6090, s5: 0x43a6851f7f9f55ee, s8: 11, t: [0xa70], memory: {0xa9c: 8febce3b6d761444}}
    run: hl.swp a0, s5, [t#1, s8.sw<<2]
    expect: {memory: {0xa9c: 90602a78ee559f7f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdc4bdae6b51c305a, a1: 0xc5d5053655e632fc, a2: 0x9d0, a3: -1, memory: {0x9cc: 87ca03f2a5964104}}
  cases:
  - name: bit 4 inverted
    run: 0x1052204900ce
  - name: bit 5 inverted
    run: 0x1052204900fe
  - name: bit 11 inverted
    run: 0x1052204908de
  - name: bit 12 inverted
    run: 0x1052204910de
  - name: bit 13 inverted
    run: 0x1052204920de
  - name: bit 14 inverted
    run: 0x1052204940de
  - name: bit 15 inverted
    run: 0x1052204980de
  - name: bit 16 inverted
    run: 0x1052204800de
  - name: bit 17 inverted
    run: 0x1052204b00de
  - name: bit 18 inverted
    run: 0x1052204d00de
  - name: bit 19 inverted
    run: 0x1052204100de
  - name: bit 22 inverted
    run: 0x1052200900de
  - name: bit 23 inverted
    run: 0x105220c900de
  - name: bit 24 inverted
    run: 0x1052214900de
  - name: bit 25 inverted
    run: 0x1052224900de
  - name: bit 26 inverted
    run: 0x1052244900de
  - name: bit 27 inverted
    run: 0x1052284900de
