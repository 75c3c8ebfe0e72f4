id: PTO-AVS-AGU-HL-SH-PCR-BOUND-001
summary: "HL.SH.PCR: offsets, crossings, last places"
instruction: HL.SH.PCR
origin: avs fill, with the model's results
run: hl.sh.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000854, a0: 0x75a5c275c70ffef9, memory: {0x850: 995a}}
    run: hl.sh.pcr a0, [0xfffffff]
    expect: {memory: {0x850: f9fe}}
  - name: by the smallest
    given: {tpc: 0x400004ac, a0: 0xe3901863d2ea3950, memory: {0x4ac: a56e}}
    run: hl.sh.pcr a0, [-0x10000000]
    expect: {memory: {0x4ac: 5039}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0x759b3f866d110d77, memory: {0x6fc: 9383}}
    run: hl.sh.pcr a0, [0x17f]
    expect: {memory: {0x6fc: 770d}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0x994ef2f5e434f64c, memory: {0x540: 0dc1}}
    expect: {memory: {0x540: 4cf6}}
  - name: down across a line
    given: {tpc: 0xe7c, a0: 0xb79f4d4a5313ca7f, memory: {0xa7c: 9f48}}
    run: hl.sh.pcr a0, [-0x100]
    expect: {memory: {0xa7c: 7fca}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0x202a97f79520c9d7, memory_size: 32768, memory: {0x5000: 3f56}}
    expect: {memory: {0x5000: d7c9}}
  - name: down across a page
    given: {tpc: 0xf3fc, a0: 0xaf138fd21eb306df, memory_size: 65536, memory: {0xeffc: 6bb7}}
    run: hl.sh.pcr a0, [-0x100]
    expect: {memory: {0xeffc: df06}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x8f44bfb51856790f, memory: {0xffc: b33c}}
    run: hl.sh.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 0f79}}
  - name: the end of an application's memory
    given: {a0: 0x35d049e3c899cf4a, ring: 10, memory: {0xbfc: 5593}}
    run: hl.sh.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: 4acf}}
