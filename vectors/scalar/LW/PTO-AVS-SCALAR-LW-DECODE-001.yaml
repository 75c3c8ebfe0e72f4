id: PTO-AVS-SCALAR-LW-DECODE-001
summary: "LW: encoding"
instruction: LW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw [x3, a4.uw<<20], ->ra
    given: {a4: -8, ra: -91, x3: 0xfff00000008008e8, memory: {0x8e8: 03702a29}}
    run: lw [x3, a4.uw<<20], ->ra
    expect: {ra: 0x292a7003}
  - name: the fields of lw [a0, x1.sw<<8], ->sp
    given: {sp: -91, a0: 0x410, x1: 5, memory: {0x910: 99b379c9}}
    run: lw [a0, x1.sw<<8], ->sp
    expect: {sp: 0xffffffffc979b399}
  - name: the fields of lw [t#2, s7<<11], ->s1
    given: {s1: -91, s7: -7, t: [24, 0x42d0], memory: {0xad0: 49a4ed59}}
    run: lw [t#2, s7<<11], ->s1
    expect: {s1: 0x59eda449}
  - name: the fields of lw [a2, a1.neg<<17], ->x1
    given: {a1: -3, a2: 0xfffffffffffa0aa8, x1: -91, memory: {0xaa8: 115c0b60}}
    run: lw [a2, a1.neg<<17], ->x1
    expect: {x1: 0x600b5c11}
  - name: the fields of lw [t#1, t#2<<20], ->s7
    given: {s7: -91, t: [0x300648, -3], memory: {0x648: 35fff7bd}}
    run: lw [t#1, t#2<<20], ->s7
    expect: {s7: 0xffffffffbdf7ff35}
  - name: the fields of lw [a7, s1.neg<<7], ->s5
    given: {a7: 0xb28, s1: 1, s5: -91, memory: {0xaa8: dd5136b6}}
    run: lw [a7, s1.neg<<7], ->s5
    expect: {s5: 0xffffffffb63651dd}
  - name: the fields of lw [a4, a6<<10], ->s4
    given: {a4: 0x4040, a6: -14, s4: -91, memory: {0x840: ef6aa7b2}}
    run: lw [a4, a6<<10], ->s4
    expect: {s4: 0xffffffffb2a76aef}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8c5, a1: 15, a2: -91, memory: {0x8d4: 975b8885}}
  cases:
  - name: bit 2 inverted
    run: 0x0031220d
  - name: bit 3 inverted
    run: 0x00312201
  - name: bit 6 inverted
    run: 0x00312249
