id: PTO-AVS-AGU-HL-SBI-PO-BOUND-001
summary: "HL.SBI.PO: offsets, crossings, last places"
instruction: HL.SBI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sbi.po a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x6cfbfc30ff815480, a0: 0x5e9, a2: 0xff18b5a67d200306, a3: 0x8dc, a5: 0x2abd34a1cc09a243, a6: 0xa22, ra: 0xaae586fda5e33c3c, s0: 0x90e, s2: 0x9c78f151f2ecd44e, s3: 0x770, memory: {0x5e9: 57, 0x770: bd, 0x8dc: 8b, 0x90e: 09, 0xa22: 43}}
    run: hl.sbi.po sp, [a0, 0], ->a1; hl.sbi.po a2, [a3, 1], ->a4; hl.sbi.po a5, [a6, -1], ->a7; hl.sbi.po ra, [s0, 0xffff], ->s1; hl.sbi.po s2, [s3, -0x10000], ->s4
    expect: {a1: 0x5e9, a4: 0x8dd, a7: 0xa21, s1: 0x1090d, s4: 0xffffffffffff0770, memory: {0x5e9: 80, 0x770: 4e, 0x8dc: 06, 0x90e: 3c}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x33880cddeafa7d52, a1: 0x53f, memory: {0x53f: bd}}
    expect: {a2: 0x540, memory: {0x53f: 52}}
  - name: down across a line
    given: {a0: 0xa1c499a758ffed70, a1: 0xa80, memory: {0xa80: 0d}}
    run: hl.sbi.po a0, [a1, -1], ->a2
    expect: {a2: 0xa7f, memory: {0xa80: 70}}
  - name: up across a page
    given: {a0: 0x294320557ffdb6b5, a1: 0x4fff, memory_size: 32768, memory: {0x4fff: 23}}
    expect: {a2: 0x5000, memory: {0x4fff: b5}}
  - name: down across a page
    given: {a0: 0xbc32947520a731a, a1: 0xf000, memory_size: 65536, memory: {0xf000: 37}}
    run: hl.sbi.po a0, [a1, -1], ->a2
    expect: {a2: 0xefff, memory: {0xf000: 1a}}
  - name: down past 0
    given: {a0: 0x9f89a5c6a3842f38, a1: 1, memory: {0x1: cb}}
    run: hl.sbi.po a0, [a1, -2], ->a2
    expect: {a2: -1, memory: {0x1: 38}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x59e7f959c9d3bedf, a1: 0xfff, ring: 1, memory: {0xfff: 63}}
    run: hl.sbi.po a0, [a1, -3], ->a2
    expect: {a2: 0xffc, memory: {0xfff: df}}
  - name: the end of an application's memory
    given: {a0: 0xf318e6d81b0d22c9, a1: 0xbff, ring: 2, memory: {0xbff: 25}}
    run: hl.sbi.po a0, [a1, 2], ->a2
    expect: {a2: 0xc01, memory: {0xbff: c9}}
