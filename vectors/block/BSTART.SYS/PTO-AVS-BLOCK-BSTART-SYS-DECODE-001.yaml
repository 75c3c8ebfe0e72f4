id: PTO-AVS-BLOCK-BSTART-SYS-DECODE-001
summary: The fixed bits and the fields of BSTART.SYS
instruction: BSTART.SYS
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    expect: {a0: 0x100, a2: 2}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a0: 0x100, a2: 2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00001083
  - name: bit 8
    run: 0x00001181
  - name: bit 9
    run: 0x00001281
  - name: bit 10
    run: 0x00001481
  - name: bit 11
    run: 0x00001881
  - name: bit 12
    run: 0x00000081
  - name: bit 13
    run: 0x00003081
  - name: bit 14
    run: 0x00005081
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: simm17 1
    run: 0x00009081
  - name: simm17 2
    run: 0x00011081
  - name: simm17 4
    run: 0x00021081
  - name: simm17 8
    run: 0x00041081
  - name: simm17 16
    run: 0x00081081
  - name: simm17 32
    run: 0x00101081
  - name: simm17 64
    run: 0x00201081
  - name: simm17 128
    run: 0x00401081
  - name: simm17 256
    run: 0x00801081
  - name: simm17 512
    run: 0x01001081
  - name: simm17 1024
    run: 0x02001081
  - name: simm17 2048
    run: 0x04001081
  - name: simm17 4096
    run: 0x08001081
  - name: simm17 8192
    run: 0x10001081
  - name: simm17 16384
    run: 0x20001081
  - name: simm17 32768
    run: 0x40001081
  - name: simm17 65536
    run: 0x80001081
  - name: simm17 131071
    run: 0xffff9081
