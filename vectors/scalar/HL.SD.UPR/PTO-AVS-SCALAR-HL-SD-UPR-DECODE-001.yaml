id: PTO-AVS-SCALAR-HL-SD-UPR-DECODE-001
summary: The fixed bits and the fields of HL.SD.UPR
instruction: HL.SD.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x430, a1: 0x430, s5: -91, memory: {0x860: 6c9d04692bfaf59c}}
    run: hl.sd.upr a1, [a0, a0.sw], ->s5
    expect: {s5: 0x860, memory: {0x860: 3004000000000000}}
  - name: pattern 2
    given: {a4: 4, s3: 0xea45ad982d14e9e0, s5: -91, u: [28, 0x974], memory: {0x978: 73561792bffbe084}}
    run: hl.sd.upr s3, [u#2, a4], ->s5
    expect: {s5: 0x978, memory: {0x978: e0e9142d98ad45ea}}
  - name: pattern 3
    given: {a7: 0x9cc, ra: -91, s6: -12, x1: 0xa1b4603551230df7, memory: {0x9c0: b32c39eeaec8c2e8}}
    run: hl.sd.upr x1, [a7, s6], ->ra
    expect: {ra: 0x9c0, memory: {0x9c0: f70d23513560b4a1}}
  - name: pattern 4
    given: {a1: 0x8e6, ra: 0x3dee3f75514e5658, s2: -91, u: [28, 2], memory: {0x8e8: 39454b1d655b9a05}}
    run: hl.sd.upr ra, [a1, u#2], ->s2
    expect: {s2: 0x8e8, memory: {0x8e8: 58564e51753fee3d}}
  - name: pattern 5
    given: {a1: -91, s5: 0x773cb7221238c7e8, t: [24, 25, -2], u: [0xffffffff00000a8a], memory: {0xa88: 534aceabb586804b}}
    run: hl.sd.upr s5, [u#1, t#3.uw], ->a1
    expect: {a1: 0xa88, memory: {0xa88: e8c7381222b73c77}}
  - name: pattern 6
    given: {sp: 0x7ef3590c37598888, a3: 2, s5: 0x6d2, x3: -91, memory: {0x6d0: 6d045c64c9d2e3a4}}
    run: hl.sd.upr sp, [s5, a3.neg], ->x3
    expect: {x3: 0x6d0, memory: {0x6d0: 888859370c59f37e}}
  - name: pattern 7
    given: {a4: 0xa16, a6: 14, s1: -91, u: [0x6191a451d9de0b78], memory: {0xa08: 15a4024a0f97250a}}
    run: hl.sd.upr u#1, [a4, a6.neg], ->s1
    expect: {s1: 0xa08, memory: {0xa08: 780bded951a49161}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x127b8c45369ba7f7, a1: 0x5f4, a2: -12, a3: -91, memory: {0x5e8: 4f7df82fadc6d8ec}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041f049280e
  - name: bit 6
    run: 0x1041f049286e
  - name: bit 7
    run: 0x1041f04928ae
  - name: bit 8
    run: 0x1041f049292e
  - name: bit 9
    run: 0x1041f0492a2e
  - name: bit 10
    run: 0x1041f0492c2e
  - name: bit 16
    run: 0x1041f048282e
  - name: bit 17
    run: 0x1041f04b282e
  - name: bit 18
    run: 0x1041f04d282e
  - name: bit 19
    run: 0x1041f041282e
  - name: bit 21
    run: 0x1041f069282e
  - name: bit 22
    run: 0x1041f009282e
  - name: bit 23
    run: 0x1041f0c9282e
  - name: bit 24
    run: 0x1041f149282e
  - name: bit 25
    run: 0x1041f249282e
  - name: bit 26
    run: 0x1041f449282e
  - name: bit 27
    run: 0x1041f849282e
