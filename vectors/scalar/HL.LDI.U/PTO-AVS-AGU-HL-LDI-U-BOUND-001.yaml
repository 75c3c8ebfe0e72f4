id: PTO-AVS-AGU-HL-LDI-U-BOUND-001
summary: HL.LDI.U at the limits of its offset and of memory
instruction: HL.LDI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xaf8, memory: {0xaf8: 8ba019bc969fedff}}
    run: hl.ldi.u [a0, 0], ->a1
    expect: {a1: 0xffed9f96bc19a08b}
  - name: by -1
    given: {a0: 0x8f9, memory: {0x8f8: d189f8095797e471}}
    run: hl.ldi.u [a0, -1], ->a1
    expect: {a1: 0x71e4975709f889d1}
  - name: by the largest
    given: {a0: 0xffffffffffe00449, memory: {0x448: f9cb42a78831d15a}}
    run: hl.ldi.u [a0, 0x1fffff], ->a1
    expect: {a1: 0x5ad13188a742cbf9}
  - name: by the smallest
    given: {a0: 0x200748, memory: {0x748: 170f7d7322955499}}
    run: hl.ldi.u [a0, -0x200000], ->a1
    expect: {a1: 0x99549522737d0f17}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff0, memory: {0xff8: 8fea9be27d188a28}}
    run: hl.ldi.u [a0, 8], ->a1
    expect: {a1: 0x288a187de29bea8f}
  - name: the end of an application's memory
    given: {a0: 0xbfb, ring: 2, memory: {0xbf8: 0982e1d73883b1bd}}
    run: hl.ldi.u [a0, -3], ->a1
    expect: {a1: 0xbdb18338d7e18209}
