id: PTO-AVS-AGU-LW-PCR-BOUND-001
summary: "LW.PCR: offsets, crossings, last places"
instruction: LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lw.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0748, memory: {0x744: bf91650d}}
    run: lw.pcr [0xffff], ->a0
    expect: {a0: 0xd6591bf}
  - name: by the smallest
    given: {tpc: 0x40af8, memory: {0xaf8: af6587b4}}
    run: lw.pcr [-0x10000], ->a0
    expect: {a0: 0xffffffffb48765af}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x658: 33f64932}}
    run: lw.pcr [0x156], ->a0
    expect: {a0: 0x3249f633}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 0b8f7c98}}
    expect: {a0: 0xffffffff987c8f0b}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: f580e53b}}
    run: lw.pcr [-0x100], ->a0
    expect: {a0: 0x3be580f5}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: f789ec1d}}
    expect: {a0: 0x1dec89f7}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 25c63d57}}
    run: lw.pcr [-0x100], ->a0
    expect: {a0: 0x573dc625}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 55eeaedc}}
    run: lw.pcr [0x3bf], ->a0
    expect: {a0: 0xffffffffdcaeee55}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 3f773fcc}}
    run: lw.pcr [0x2bf], ->a0
    expect: {a0: 0xffffffffcc3f773f}
