id: PTO-AVS-SCALAR-TLB-IAV-DECODE-001
summary: "TLB.IAV: encoding"
instruction: TLB.IAV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of tlb.iav a7
    given: {a7: 0x68e1876c18a9}
    run: BSTART.SYS FALL; tlb.iav a7
  - name: the fields of tlb.iav s8
    given: {s8: 0x740079796c09}
    run: BSTART.SYS FALL; tlb.iav s8
  - name: the fields of tlb.iav a4
    given: {a4: 0x635b3054d3dd}
    run: BSTART.SYS FALL; tlb.iav a4
  - name: the fields of tlb.iav u#1
    given: {tpc: 0xfc, x3: 0x559b95b2b487}
    run: BSTART.SYS FALL; addi x3, 1, ->u; tlb.iav u#1
    expect: {u: [0x559b95b2b488]}
  - name: the fields of tlb.iav t#3
    given: {tpc: 0xf4, x3: 0x65980d462dcf}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; tlb.iav t#3
    expect: {t: [24, 25, 0x65980d462dd0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x678f24cbcc44}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00217023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0021703b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0021706b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x002170ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0021712b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0021722b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0021742b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0021782b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0021502b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0021302b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; 0x0031702b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0061702b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x00a1702b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0121702b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0221702b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0421702b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0821702b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1021702b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2021702b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4021702b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8021702b
