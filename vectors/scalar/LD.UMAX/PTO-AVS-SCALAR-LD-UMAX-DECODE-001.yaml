id: PTO-AVS-SCALAR-LD-UMAX-DECODE-001
summary: "LD.UMAX: encoding"
instruction: LD.UMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.umax.rl [a7], s6, ->s4
    given: {a7: 0x840, s4: -91, s6: 0x59cd449ed2961808, memory: {0x840: d1549639cc387d4f}}
    run: ld.umax.rl [a7], s6, ->s4
    expect: {s4: 0x4f7d38cc399654d1, memory: {0x840: 081896d29e44cd59}}
  - name: the fields of ld.umax.aqrl [a0], u#3, ->a3
    given: {a0: 0x778, a3: -91, u: [28, 29, 0x4c4e56d0bd3b4049], memory: {0x778: 0452b7927008d842}}
    run: ld.umax.aqrl [a0], u#3, ->a3
    expect: {a3: 0x42d8087092b75204, memory: {0x778: 49403bbdd0564e4c}}
  - name: the fields of ld.umax.f [s6], x3, ->s5
    given: {s5: -91, s6: 0x5d8, x3: 0x614f137752503e8d, memory: {0x5d8: b0d1f63d0222c047}}
    run: ld.umax.f [s6], x3, ->s5
    expect: {s5: 0x47c022023df6d1b0, memory: {0x5d8: 8d3e505277134f61}}
  - name: the fields of ld.umax.f [s4], a6, ->s8
    given: {a6: 0x650c13e647a6c809, s4: 0x880, s8: -91, memory: {0x880: cae06287a340444c}}
    run: ld.umax.f [s4], a6, ->s8
    expect: {s8: 0x4c4440a38762e0ca, memory: {0x880: 09c8a647e6130c65}}
  - name: the fields of ld.umax.aqrlf [u#1], s0, ->a6
    given: {a6: -91, s0: 0x77e73ef0c149d6b6, u: [0x7e8], memory: {0x7e8: b5c7486c87d82e63}}
    run: ld.umax.aqrlf [u#1], s0, ->a6
    expect: {a6: 0x632ed8876c48c7b5, memory: {0x7e8: b6d649c1f03ee777}}
  - name: the fields of ld.umax.aq [x2], a2, ->u
    given: {a2: 0x7c340118f69c08ae, x2: 0x708, memory: {0x709: 12f112d6cff56b}}
    run: ld.umax.aq [x2], a2, ->u
    expect: {u: [0x6bf5cfd612f11200], memory: {0x708: ae089cf61801347c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x790, a1: 0x619a26e978f8ab6f, a2: -91, memory: {0x790: 3a804a56f2a35a55}}
  cases:
  - name: bit 3 inverted
    run: 0x60314203
  - name: bit 4 inverted
    run: 0x6031421b
  - name: bit 5 inverted
    run: 0x6031422b
  - name: bit 12 inverted
    run: 0x6031520b
  - name: bit 13 inverted
    run: 0x6031620b
  - name: bit 14 inverted
    run: 0x6031020b
  - name: bit 31 inverted
    run: 0xe031420b
