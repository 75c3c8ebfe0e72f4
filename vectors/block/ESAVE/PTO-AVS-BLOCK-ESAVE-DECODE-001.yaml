id: PTO-AVS-BLOCK-ESAVE-DECODE-001
summary: "ESAVE: encoding"
instruction: ESAVE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  breaks: command-executable
  cases:
  - name: the fields of ESAVE [ra, x2, a6]
    given: {a6: 0x610, ra: 0x600, x2: 0x608}
    run: ESAVE [ra, x2, a6]
  - name: the fields of ESAVE [t#1, a0, u#4]
    given: {a0: 0x608, t: [0x600], u: [28, 29, 30, 0x610]}
    run: ESAVE [t#1, a0, u#4]
  - name: the fields of ESAVE [a2, s4, a4]
    given: {a2: 0x600, a4: 0x610, s4: 0x608}
    run: ESAVE [a2, s4, a4]
  - name: the fields of ESAVE [a5, sp, t#2]
    given: {sp: 0x608, a5: 0x600, t: [24, 0x610]}
    run: ESAVE [a5, sp, t#2]
  - name: the fields of ESAVE [u#2, u#1, a3]
    given: {a3: 0x610, u: [0x608, 0x600]}
    run: ESAVE [u#2, u#1, a3]
  - name: the fields of ESAVE [s8, t#2, s7]
    given: {s7: 0x610, s8: 0x600, t: [24, 0x608]}
    run: ESAVE [s8, t#2, s7]
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: 0x608, a2: 0x610}
  cases:
  - name: bit 1 inverted
    run: 0x20312033
  - name: bit 6 inverted
    run: 0x20312071
  - name: bit 7 inverted
    run: 0x203120b1
  - name: bit 8 inverted
    run: 0x20312131
  - name: bit 9 inverted
    run: 0x20312231
  - name: bit 10 inverted
    run: 0x20312431
  - name: bit 11 inverted
    run: 0x20312831
  - name: bit 14 inverted
    run: 0x20316031
  - name: bit 25 inverted
    run: 0x22312031
  - name: bit 26 inverted
    run: 0x24312031
