id: PTO-AVS-AGU-LDI-BOUND-001
summary: LDI at the limits of its offset and of memory
instruction: LDI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x650, memory: {0x650: 953b75691115e2ab}}
    run: ldi [a0, 0], ->a1
    expect: {a1: 0xabe2151169753b95}
  - name: by -1
    given: {a0: 0x7a0, memory: {0x798: 256dc9caa9e23642}}
    run: ldi [a0, -1], ->a1
    expect: {a1: 0x4236e2a9cac96d25}
  - name: by the largest
    given: {a0: 0xffffffffffffc708, memory: {0x700: f3642192732bc043}}
    run: ldi [a0, 0x7ff], ->a1
    expect: {a1: 0x43c02b73922164f3}
  - name: by the smallest
    given: {a0: 0x49f0, memory: {0x9f0: c5e6139e8f16bb09}}
    run: ldi [a0, -0x800], ->a1
    expect: {a1: 0x9bb168f9e13e6c5}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xf90, ring: 1, memory: {0xff8: eb68d908e594ffec}}
    run: ldi [a0, 13], ->a1
    expect: {a1: 0xecff94e508d968eb}
  - name: the end of an application's memory
    given: {a0: 0xc60, ring: 7, memory: {0xbf8: 83496d32f2c82698}}
    run: ldi [a0, -13], ->a1
    expect: {a1: 0x9826c8f2326d4983}
