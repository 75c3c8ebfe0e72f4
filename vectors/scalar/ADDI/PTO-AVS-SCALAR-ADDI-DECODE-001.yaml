id: PTO-AVS-SCALAR-ADDI-DECODE-001
summary: The fixed bits and the fields of ADDI
instruction: ADDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, x1: 0xfff39507c8328748}
    run: addi x1, 0xd2e, ->a6
    expect: {a6: 0xfff39507c8329476}
  - name: pattern 2
    given: {sp: -91, ra: 0x7c738f91e9b2ad20}
    run: addi ra, 0x791, ->sp
    expect: {sp: 0x7c738f91e9b2b4b1}
  - name: pattern 3
    given: {s8: -91, u: [0x709eb223b0cfce89]}
    run: addi u#1, 0x348, ->s8
    expect: {s8: 0x709eb223b0cfd1d1}
  - name: pattern 4
    given: {a6: -91, t: [24, 25, 0xa00f41dfbe547c09]}
    run: addi t#3, 0xcc4, ->a6
    expect: {a6: 0xa00f41dfbe5488cd}
  - name: pattern 5
    given: {a3: 0x48c904486c54515c}
    run: addi a3, 176, ->t
    expect: {t: [0x48c904486c54520c]}
  - name: pattern 6
    given: {sp: 0x3be1fead45245c25, x0: -91}
    run: addi sp, 71, ->x0
    expect: {x0: 0x3be1fead45245c6c}
  - name: pattern 7
    given: {a0: 0x73b3aeef5d8cdd76, a4: -91}
    run: addi a0, 0xa3b, ->a4
    expect: {a4: 0x73b3aeef5d8ce7b1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 3
    given: {a0: 0x45f1a23fad8bae1, a1: -91}
    run: 0xa1e1019d
    expect: {fault: IllegalInstruction}
