id: PTO-AVS-SCALAR-LD-DECODE-001
summary: "LD: encoding"
instruction: LD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld [s6, s8.sw<<21], ->x3
    given: {s6: 0xfffffffffec00530, s8: 10, x3: -91, memory: {0x530: 1f8a6b07e75e02ff}}
    run: ld [s6, s8.sw<<21], ->x3
    expect: {x3: 0xff025ee7076b8a1f}
  - name: the fields of ld [s6, a7.uw<<3], ->a6
    given: {a6: -91, a7: -15, s6: 0xfffffff800000b58, memory: {0xae0: 6935a26a5155eced}}
    run: ld [s6, a7.uw<<3], ->a6
    expect: {a6: 0xedec55516aa23569}
  - name: the fields of ld [ra, s5.neg<<1], ->s6
    given: {ra: 0xa38, s5: -12, s6: -91, memory: {0xa50: 2f4be1f0b5a638b0}}
    run: ld [ra, s5.neg<<1], ->s6
    expect: {s6: 0xb038a6b5f0e14b2f}
  - name: the fields of ld [u#3, t#1<<28], ->a6
    given: {a6: -91, t: [-14], u: [28, 29, 0xe00004e8], memory: {0x4e8: c5d174a0983a52e5}}
    run: ld [u#3, t#1<<28], ->a6
    expect: {a6: 0xe5523a98a074d1c5}
  - name: the fields of ld [a6, a5<<10], ->s7
    given: {a5: -2, a6: 0xd30, s7: -91, memory: {0x530: 3b4a35e14f968613}}
    run: ld [a6, a5<<10], ->s7
    expect: {s7: 0x1386964fe1354a3b}
  - name: the fields of ld [a4, s3.uw<<16], ->a3
    given: {a3: -91, a4: 0xffff0000000a0518, s3: -10, memory: {0x518: 53b0ef55017592d4}}
    run: ld [a4, s3.uw<<16], ->a3
    expect: {a3: 0xd492750155efb053}
  - name: the fields of ld [a3, a2.sw<<14], ->s3
    given: {a2: 1, a3: 0xffffffffffffc850, s3: -91, memory: {0x850: 2366fa2bffb0affc}}
    run: ld [a3, a2.sw<<14], ->s3
    expect: {s3: 0xfcafb0ff2bfa6623}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x75f, a1: -7, a2: -91, memory: {0x758: c30b65274da9ce4c}}
  cases:
  - name: bit 1 inverted
    run: 0x0031320b
  - name: bit 2 inverted
    run: 0x0031320d
  - name: bit 3 inverted
    run: 0x00313201
  - name: bit 6 inverted
    run: 0x00313249
