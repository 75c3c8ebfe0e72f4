id: PTO-AVS-SCALAR-ANDIW-DECODE-001
summary: "ANDIW: encoding"
instruction: ANDIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of andiw s8, 0x178, ->s2
    given: {s2: -91, s8: 0xea1224321a4d3152}
    run: andiw s8, 0x178, ->s2
    expect: {s2: 0x150}
  - name: the fields of andiw s1, -0x7b9, ->t
    given: {s1: 0xec9b74c86767a7e1}
    run: andiw s1, -0x7b9, ->t
    expect: {t: [0x6767a041]}
  - name: the fields of andiw sp, -0x63a, ->s5
    given: {sp: 0xe33ef34132a8bdae, s5: -91}
    run: andiw sp, -0x63a, ->s5
    expect: {s5: 0x32a8b986}
  - name: the fields of andiw ra, 0x4a1, ->s7
    given: {ra: 0x4a08fec5690d5fd5, s7: -91}
    run: andiw ra, 0x4a1, ->s7
    expect: {s7: 0x481}
  - name: the fields of andiw x0, 0x233, ->a2
    given: {a2: -91, x0: 0xc39766a209f753bf}
    run: andiw x0, 0x233, ->a2
    expect: {a2: 0x233}
  - name: the fields of andiw a5, -0x168, ->ra
    given: {a5: 0xae358e34b26d3ec6, ra: -91}
    run: andiw a5, -0x168, ->ra
    expect: {ra: 0xffffffffb26d3e80}
  - name: the fields of andiw t#1, 0x70c, ->sp
    given: {sp: -91, t: [0x349422aebdf4dd5a]}
    run: andiw t#1, 0x70c, ->sp
    expect: {sp: 0x508}
  - name: the fields of andiw s6, 0x464, ->sp
    given: {sp: -91, s6: 0xfa532fb78d22fd57}
    run: andiw s6, 0x464, ->sp
    expect: {sp: 0x444}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfc43673aad932d88, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xd5d121b7
  - name: bit 2 inverted
    run: 0xd5d121b1
  - name: bit 3 inverted
    run: 0xd5d121bd
  - name: bit 14 inverted
    run: 0xd5d161b5
