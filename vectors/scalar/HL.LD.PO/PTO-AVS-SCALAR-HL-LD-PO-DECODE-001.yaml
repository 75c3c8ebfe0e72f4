id: PTO-AVS-SCALAR-HL-LD-PO-DECODE-001
summary: "HL.LD.PO: encoding"
instruction: HL.LD.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ld.po [a1, a5.uw<<1], ->a4, x1
    given: {a1: 0x558, a4: -91, a5: -5, x1: -91, memory: {0x558: 7906152cf3dd519a}}
    run: hl.ld.po [a1, a5.uw<<1], ->a4, x1
    expect: {a4: 0x9a51ddf32c150679, x1: 0x20000054e}
  - name: the fields of hl.ld.po [u#4, ra.sw<<12], ->s1, a6
    given: {a6: -91, ra: 3, s1: -91, u: [28, 29, 30, 0x658], memory: {0x658: 8dfccf051e7f6f09}}
    run: hl.ld.po [u#4, ra.sw<<12], ->s1, a6
    expect: {a6: 0x3658, s1: 0x96f7f1e05cffc8d}
  - name: the fields of hl.ld.po [s1, a1.sw<<16], ->s5, s8
    given: {a1: 14, s1: 0xad0, s5: -91, s8: -91, memory: {0xad0: 430677da961b35f9}}
    run: hl.ld.po [s1, a1.sw<<16], ->s5, s8
    expect: {s5: 0xf9351b96da770643, s8: 0xe0ad0}
  - name: the fields of hl.ld.po [a6, s6<<31], ->a3, s3
    given: {a3: -91, a6: 0x8d0, s3: -91, s6: 4, memory: {0x8d0: cdd99623a1b4e9aa}}
    run: hl.ld.po [a6, s6<<31], ->a3, s3
    expect: {a3: 0xaae9b4a12396d9cd, s3: 0x2000008d0}
  - name: the fields of hl.ld.po [a2, u#1.uw<<9], ->a7, sp
    given: {sp: -91, a2: 0x488, a7: -91, u: [-8], memory: {0x488: bfae097bf54e4857}}
    run: hl.ld.po [a2, u#1.uw<<9], ->a7, sp
    expect: {sp: 0x1fffffff488, a7: 0x57484ef57b09aebf}
  - name: the fields of hl.ld.po [s6, a6.uw<<22], ->s8, s5
    given: {a6: -2, s5: -91, s6: 0x660, s8: -91, memory: {0x660: d39c088007c676bb}}
    run: hl.ld.po [s6, a6.uw<<22], ->s8, s5
    expect: {s5: 0x3fffffff800660, s8: 0xbb76c60780089cd3}
  - name: the fields of hl.ld.po [s7, x0.sw<<2], ->discard26, s3
    given: {s3: -91, s7: 0x6c8, x0: 15, memory: {0x6c8: 65a269b9bd0ee140}}
    run: hl.ld.po [s7, x0.sw<<2], ->discard26, s3
    expect: {s3: 0x704}
  - name: the fields of hl.ld.po [x2, x2.neg<<27], ->x0, s6
    given: {s6: -91, x0: -91, x2: 0xa70, memory: {0xa70: 33cbb047413d8adf}}
    run: hl.ld.po [x2, x2.neg<<27], ->x0, s6
    expect: {s6: 0xffffffac80000a70, x0: 0xdf8a3d4147b0cb33}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x520, a1: 7, a2: -91, a3: -91, memory: {0x520: 27f42793bea74435}}
  cases:
  - name: bit 6 inverted
    run: 0x00313209287e
  - name: bit 7 inverted
    run: 0x0031320928be
  - name: bit 8 inverted
    run: 0x00313209293e
  - name: bit 9 inverted
    run: 0x003132092a3e
  - name: bit 10 inverted
    run: 0x003132092c3e
  - name: bit 16 inverted
    run: 0x00313208283e
  - name: bit 17 inverted
    run: 0x0031320b283e
  - name: bit 19 inverted
    run: 0x00313201283e
  - name: bit 22 inverted
    run: 0x00313249283e
  - name: bit 30 inverted
    run: 0x00317209283e
