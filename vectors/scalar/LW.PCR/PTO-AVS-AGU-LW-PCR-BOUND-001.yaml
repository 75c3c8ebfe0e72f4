id: PTO-AVS-AGU-LW-PCR-BOUND-001
summary: LW.PCR at the limits of its offset and of memory
instruction: LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0528, memory: {0x524: 9db7cf}}
    run: lw.pcr [0xffff], ->a0
    expect: {a0: 0xcfb79d}
  - name: by the smallest
    given: {tpc: 0x40584, memory: {0x584: 3751a0e4}}
    run: lw.pcr [-0x10000], ->a0
    expect: {a0: 0xffffffffe4a05137}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x4e8: dd053508}}
    run: lw.pcr [250], ->a0
    expect: {a0: 0x83505dd}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 35c21678}}
    run: lw.pcr [0x3bf], ->a0
    expect: {a0: 0x7816c235}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: ed311669}}
    run: lw.pcr [0x2bf], ->a0
    expect: {a0: 0x691631ed}
