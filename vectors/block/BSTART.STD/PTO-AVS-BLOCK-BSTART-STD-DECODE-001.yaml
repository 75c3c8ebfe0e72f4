id: PTO-AVS-BLOCK-BSTART-STD-DECODE-001
summary: The fixed bits and the fields of BSTART.STD
instruction: BSTART.STD
origin: avs fill, with the model's results
run: BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, pattern 1
    expect:
    - {a0: 0x100, a2: 0x80}
    - {a0: 0x100}
- rule: What the word does not name stays as it is
  cases:
  - name: form 1, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
    - {a0: 0x100, a2: 0x80}
    - {a0: 0x100}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, bit 1
    run: 0x00001003
  - name: form 1, bit 9
    run: 0x00001201
  - name: form 1, bit 10
    run: 0x00001401
  - name: form 1, bit 11
    run: 0x00001801
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, simm17 1
    run: 0x00009001
  - name: form 1, simm17 2
    run: 0x00011001
  - name: form 1, simm17 4
    run: 0x00021001
  - name: form 1, simm17 8
    run: 0x00041001
  - name: form 1, simm17 16
    run: 0x00081001
  - name: form 1, simm17 32
    run: 0x00101001
  - name: form 1, simm17 64
    run: 0x00201001
  - name: form 1, simm17 128
    run: 0x00401001
  - name: form 1, simm17 256
    run: 0x00801001
  - name: form 1, simm17 512
    run: 0x01001001
  - name: form 1, simm17 1024
    run: 0x02001001
  - name: form 1, simm17 2048
    run: 0x04001001
  - name: form 1, simm17 4096
    run: 0x08001001
  - name: form 1, simm17 8192
    run: 0x10001001
  - name: form 1, simm17 16384
    run: 0x20001001
  - name: form 1, simm17 32768
    run: 0x40001001
  - name: form 1, simm17 65536
    run: 0x80001001
  - name: form 1, simm17 131071
    run: 0xffff9001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, pattern 1
    run: BSTART.STD DIRECT, 0xfa22; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1f544, a0: 0x100, a2: 0x90}
  - name: form 2, pattern 2
    run: BSTART.STD DIRECT, 0x3c9e; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x7a3c, a0: 0x100, a2: 0x90}
  - name: form 2, pattern 3
    run: BSTART.STD DIRECT, 0x17e1; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x30c2, a0: 0x100, a2: 0x90}
  - name: form 2, pattern 4
    run: BSTART.STD DIRECT, -0x9ecb; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffec36a, a0: 0x100, a2: 0x90}
  - name: form 2, pattern 5
    run: BSTART.STD DIRECT, -0x7434; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffff1898, a0: 0x100, a2: 0x90}
  - name: form 2, pattern 6
    run: BSTART.STD DIRECT, -0x3ba5; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffff89b6, a0: 0x100, a2: 0x90}
- rule: What the word does not name stays as it is
  cases:
  - name: form 2, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.STD DIRECT, 0x7824; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xf148, a0: 0x100, a2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, bit 1
    run: 0x3c122003
  - name: form 2, bit 7
    run: 0x3c122081
  - name: form 2, bit 9
    run: 0x3c122201
  - name: form 2, bit 10
    run: 0x3c122401
  - name: form 2, bit 11
    run: 0x3c122801
  - name: form 2, bit 13
    run: 0x3c120001
  - name: form 2, bit 14
    run: 0x3c126001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, pattern 1
    run: BSTART.STD COND, -0xd73a; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffe528c, a0: 0x100, a2: 0xa0}
  - name: form 3, pattern 2
    run: BSTART.STD COND, -0x10ec; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffffdf28, a0: 0x100, a2: 0xa0}
  - name: form 3, pattern 3
    run: BSTART.STD COND, 0x813f; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1037e, a0: 0x100, a2: 0xa0}
  - name: form 3, pattern 4
    run: BSTART.STD COND, -0x6937; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffff2e92, a0: 0x100, a2: 0xa0}
  - name: form 3, pattern 5
    run: BSTART.STD COND, 0x5c71; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xb9e2, a0: 0x100, a2: 0xa0}
  - name: form 3, pattern 6
    run: BSTART.STD COND, 0x73aa; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xe854, a0: 0x100, a2: 0xa0}
- rule: What the word does not name stays as it is
  cases:
  - name: form 3, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.STD COND, -0x6e35; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffff2496, a0: 0x100, a2: 0xa0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 3, bit 1
    run: 0xc8e5b003
  - name: form 3, bit 7
    run: 0xc8e5b081
  - name: form 3, bit 9
    run: 0xc8e5b201
  - name: form 3, bit 10
    run: 0xc8e5b401
  - name: form 3, bit 11
    run: 0xc8e5b801
  - name: form 3, bit 14
    run: 0xc8e5f001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 4, pattern 1
    given: {a7: 0xbb0}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xbb0, a0: 0x108, a2: 0xd0}
- rule: What the word does not name stays as it is
  cases:
  - name: form 4, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: 0xa62, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa62, a0: 0x108, a2: 0xd0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a7: 0xa62}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 4, bit 1
    run: BSTART.STD FALL; setc.tgt a7; 0x00005003
  - name: form 4, bit 6
    run: BSTART.STD FALL; setc.tgt a7; 0x00005041
  - name: form 4, bit 7
    run: BSTART.STD FALL; setc.tgt a7; 0x00005081
  - name: form 4, bit 9
    run: BSTART.STD FALL; setc.tgt a7; 0x00005201
  - name: form 4, bit 10
    run: BSTART.STD FALL; setc.tgt a7; 0x00005401
  - name: form 4, bit 11
    run: BSTART.STD FALL; setc.tgt a7; 0x00005801
  - name: form 4, bit 12
    run: BSTART.STD FALL; setc.tgt a7; 0x00004001
  - name: form 4, bit 15
    run: BSTART.STD FALL; setc.tgt a7; 0x0000d001
  - name: form 4, bit 16
    run: BSTART.STD FALL; setc.tgt a7; 0x00015001
  - name: form 4, bit 17
    run: BSTART.STD FALL; setc.tgt a7; 0x00025001
  - name: form 4, bit 18
    run: BSTART.STD FALL; setc.tgt a7; 0x00045001
  - name: form 4, bit 19
    run: BSTART.STD FALL; setc.tgt a7; 0x00085001
  - name: form 4, bit 20
    run: BSTART.STD FALL; setc.tgt a7; 0x00105001
  - name: form 4, bit 21
    run: BSTART.STD FALL; setc.tgt a7; 0x00205001
  - name: form 4, bit 22
    run: BSTART.STD FALL; setc.tgt a7; 0x00405001
  - name: form 4, bit 23
    run: BSTART.STD FALL; setc.tgt a7; 0x00805001
  - name: form 4, bit 24
    run: BSTART.STD FALL; setc.tgt a7; 0x01005001
  - name: form 4, bit 25
    run: BSTART.STD FALL; setc.tgt a7; 0x02005001
  - name: form 4, bit 26
    run: BSTART.STD FALL; setc.tgt a7; 0x04005001
  - name: form 4, bit 27
    run: BSTART.STD FALL; setc.tgt a7; 0x08005001
  - name: form 4, bit 28
    run: BSTART.STD FALL; setc.tgt a7; 0x10005001
  - name: form 4, bit 29
    run: BSTART.STD FALL; setc.tgt a7; 0x20005001
  - name: form 4, bit 30
    run: BSTART.STD FALL; setc.tgt a7; 0x40005001
  - name: form 4, bit 31
    run: BSTART.STD FALL; setc.tgt a7; 0x80005001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 5, pattern 1
    run: setret 0x4c7, ->ra; BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa8e, a0: 0x104, a2: 0xc0, ra: 0xa8e}
- rule: What the word does not name stays as it is
  cases:
  - name: form 5, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: setret 0x4a8, ->ra; BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa50, a0: 0x104, a2: 0xc0, ra: 0xa50}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction, ra: 0xa50}
  cases:
  - name: form 5, bit 1
    run: setret 0x4a8, ->ra; 0x00007003
  - name: form 5, bit 6
    run: setret 0x4a8, ->ra; 0x00007041
  - name: form 5, bit 7
    run: setret 0x4a8, ->ra; 0x00007081
  - name: form 5, bit 9
    run: setret 0x4a8, ->ra; 0x00007201
  - name: form 5, bit 10
    run: setret 0x4a8, ->ra; 0x00007401
  - name: form 5, bit 11
    run: setret 0x4a8, ->ra; 0x00007801
  - name: form 5, bit 12
    run: setret 0x4a8, ->ra; 0x00006001
  - name: form 5, bit 15
    run: setret 0x4a8, ->ra; 0x0000f001
  - name: form 5, bit 16
    run: setret 0x4a8, ->ra; 0x00017001
  - name: form 5, bit 17
    run: setret 0x4a8, ->ra; 0x00027001
  - name: form 5, bit 18
    run: setret 0x4a8, ->ra; 0x00047001
  - name: form 5, bit 19
    run: setret 0x4a8, ->ra; 0x00087001
  - name: form 5, bit 20
    run: setret 0x4a8, ->ra; 0x00107001
  - name: form 5, bit 21
    run: setret 0x4a8, ->ra; 0x00207001
  - name: form 5, bit 22
    run: setret 0x4a8, ->ra; 0x00407001
  - name: form 5, bit 23
    run: setret 0x4a8, ->ra; 0x00807001
  - name: form 5, bit 24
    run: setret 0x4a8, ->ra; 0x01007001
  - name: form 5, bit 25
    run: setret 0x4a8, ->ra; 0x02007001
  - name: form 5, bit 26
    run: setret 0x4a8, ->ra; 0x04007001
  - name: form 5, bit 27
    run: setret 0x4a8, ->ra; 0x08007001
  - name: form 5, bit 28
    run: setret 0x4a8, ->ra; 0x10007001
  - name: form 5, bit 29
    run: setret 0x4a8, ->ra; 0x20007001
  - name: form 5, bit 30
    run: setret 0x4a8, ->ra; 0x40007001
  - name: form 5, bit 31
    run: setret 0x4a8, ->ra; 0x80007001
