id: PTO-AVS-AGU-HL-SWI-PR-BOUND-001
summary: "HL.SWI.PR: offsets, crossings, last places"
instruction: HL.SWI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.swi.pr a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xcedcdae90b1c3e6d, a0: 0xa70, a2: 0xb97dc75462073685, a3: 0xa0c, a5: 0xfd5a17c2446d7dd, a6: 0x548, ra: 0xa314e551caf099a4, s0: 0xfffffffffffc0788, s2: 0xacac0d3e8e602e15, s3: 0x40a30, memory: {0x544: 6b6b2c94, 0x784: 212b14a8, 0xa10: fdc9883c, 0xa30: e307be1f, 0xa70: 190a9f14}}
    run: hl.swi.pr sp, [a0, 0], ->a1; hl.swi.pr a2, [a3, 1], ->a4; hl.swi.pr a5, [a6, -1], ->a7; hl.swi.pr ra, [s0, 0xffff], ->s1; hl.swi.pr s2, [s3, -0x10000], ->s4
    expect: {a1: 0xa70, a4: 0xa10, a7: 0x544, s1: 0x784, s4: 0xa30, memory: {0x544: ddd74624, 0x784: a499f0ca, 0xa10: 85360762, 0xa30: 152e608e, 0xa70: 6d3e1c0b}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x197a5c9c795752f9, a1: 0x53c, memory: {0x540: 5f30f474}}
    expect: {a2: 0x540, memory: {0x540: f9525779}}
  - name: down across a line
    given: {a0: 0x16f1d3dedc51e057, a1: 0xa80, memory: {0xa7c: fb6fa7bd}}
    run: hl.swi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xa7c, memory: {0xa7c: 57e051dc}}
  - name: up across a page
    given: {a0: 0x9f6be58f8a4b7c2, a1: 0x4ffc, memory_size: 32768, memory: {0x5000: 79c93ca4}}
    expect: {a2: 0x5000, memory: {0x5000: c2b7a4f8}}
  - name: down across a page
    given: {a0: 0xbbe1c230054ff597, a1: 0xf000, memory_size: 65536, memory: {0xeffc: 554cdd76}}
    run: hl.swi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xeffc, memory: {0xeffc: 97f54f05}}
  - name: up past the top
    given: {a0: 0xebc6f102cca72b49, a1: -4, memory: {0x4: e9b09c7e}}
    run: hl.swi.pr a0, [a1, 2], ->a2
    expect: {a2: 4, memory: {0x4: 492ba7cc}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x3dbe04ffdb777cd1, a1: 0xff0, ring: 1, memory: {0xffc: 33721fcb}}
    run: hl.swi.pr a0, [a1, 3], ->a2
    expect: {a2: 0xffc, memory: {0xffc: d17c77db}}
  - name: the end of an application's memory
    given: {a0: 0x86435d42af3c551d, a1: 0xc30, ring: 3, memory: {0xbfc: 5567b207}}
    run: hl.swi.pr a0, [a1, -13], ->a2
    expect: {a2: 0xbfc, memory: {0xbfc: 1d553caf}}
