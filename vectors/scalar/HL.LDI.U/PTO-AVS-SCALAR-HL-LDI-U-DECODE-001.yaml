id: PTO-AVS-SCALAR-HL-LDI-U-DECODE-001
summary: "HL.LDI.U: encoding"
instruction: HL.LDI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldi.u [s1, 0xab135], ->a6
    given: {a6: -91, s1: 0xfffffffffff556cb, memory: {0x800: 359d4806281a33bb}}
    run: hl.ldi.u [s1, 0xab135], ->a6
    expect: {a6: 0xbb331a2806489d35}
  - name: the fields of hl.ldi.u [s6, -0x7945f], ->sp
    given: {sp: -91, s6: 0x79a9f, memory: {0x640: 4174ed1302efe450}}
    run: hl.ldi.u [s6, -0x7945f], ->sp
    expect: {sp: 0x50e4ef0213ed7441}
  - name: the fields of hl.ldi.u [x1, 0xe185a], ->s7
    given: {s7: -91, x1: 0xfffffffffff1ebf6, memory: {0x450: 41af035e1be1dd3f}}
    run: hl.ldi.u [x1, 0xe185a], ->s7
    expect: {s7: 0x3fdde11b5e03af41}
  - name: the fields of hl.ldi.u [a0, 0x192ae], ->x1
    given: {a0: 0xfffffffffffe7402, x1: -91, memory: {0x6b0: bde72480152571e9}}
    run: hl.ldi.u [a0, 0x192ae], ->x1
    expect: {x1: 0xe97125158024e7bd}
  - name: the fields of hl.ldi.u [u#3, -0x1bbafc], ->x3
    given: {x3: -91, u: [28, 29, 0x1bc10c], memory: {0x610: 99d29d414740c36b}}
    run: hl.ldi.u [u#3, -0x1bbafc], ->x3
    expect: {x3: 0x6bc34047419dd299}
  - name: the fields of hl.ldi.u [a0, -0xed1ae], ->ra
    given: {a0: 0xed73e, ra: -91, memory: {0x590: 6d9bd4ac38e10ea0}}
    run: hl.ldi.u [a0, -0xed1ae], ->ra
    expect: {ra: 0xa00ee138acd49b6d}
  - name: the fields of hl.ldi.u [a7, 0x17c4c9], ->s1
    given: {a7: 0xffffffffffe8417f, s1: -91, memory: {0x648: 3772b710cfd985e8}}
    run: hl.ldi.u [a7, 0x17c4c9], ->s1
    expect: {s1: 0xe885d9cf10b77237}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x48c, a1: -91, memory: {0x488: 717a531651d08abb}}
  cases:
  - name: bit 16 inverted
    run: 0xffc131a8ffce
  - name: bit 17 inverted
    run: 0xffc131abffce
  - name: bit 18 inverted
    run: 0xffc131adffce
  - name: bit 19 inverted
    run: 0xffc131a1ffce
  - name: bit 21 inverted
    run: 0xffc13189ffce
  - name: bit 30 inverted
    run: 0xffc171a9ffce
