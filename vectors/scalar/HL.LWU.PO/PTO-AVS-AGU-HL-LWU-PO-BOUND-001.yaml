id: PTO-AVS-AGU-HL-LWU-PO-BOUND-001
summary: HL.LWU.PO at the limits of its offset and of memory
instruction: HL.LWU.PO
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lwu.po [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xa2c, a1: 0x7b3095d08ee04921, memory: {0xa2c: 353122cb}}
    expect: {a2: 0xcb223135, a3: 0x7b3095d08ee0534d}
  - name: its complement
    given: {a0: 0x908, a1: 0x84cf6a2f711fb6de, memory: {0x908: adf886f2}}
    expect: {a2: 0xf286f8ad, a3: 0x84cf6a2f711fbfe6}
  - name: ".sw of a negative word"
    given: {a0: 0x710, a1: 0x364c462799ae8f65, memory: {0x710: 6dff172a}}
    run: hl.lwu.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0x2a17ff6d, a3: 0xffffffff99ae9675}
  - name: ".uw of a negative word"
    given: {a0: 0x81c, a1: 0x75e3972dad3c1e3a, memory: {0x81c: 9ff8e20c}}
    run: hl.lwu.po [a0, a1.uw], ->a2, a3
    expect: {a2: 0xce2f89f, a3: 0xad3c2656}
  - name: ".neg of a negative word"
    given: {a0: 0x950, a1: 0x3511b6efb939e4d8, memory: {0x950: d7bf3065}}
    run: hl.lwu.po [a0, a1.neg], ->a2, a3
    expect: {a2: 0x6530bfd7, a3: 0xcaee491046c62478}
  - name: ".sw of a positive word"
    given: {a0: 0xa30, a1: 0xff99010f451b09e9, memory: {0xa30: 87a18aa6}}
    run: hl.lwu.po [a0, a1.sw], ->a2, a3
    expect: {a2: 0xa68aa187, a3: 0x451b1419}
  - name: ".uw, shifted by 31"
    given: {a0: 0x818, a1: 0x5ba722598d078172, memory: {0x818: 051ee2e9}}
    run: hl.lwu.po [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0xe9e21e05, a3: 0x4683c0b900000818}
  - name: a page back
    given: {a0: 0xaac, a1: 0xfffffffffffff000, memory: {0xaac: 37605952}}
    expect: {a2: 0x52596037, a3: 0xfffffffffffffaac}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: -12, ring: 1, memory: {0xffc: a97b50eb}}
    expect: {a2: 0xeb507ba9, a3: 0xff0}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: -8, ring: 2, memory: {0xbfc: a98b59c7}}
    expect: {a2: 0xc7598ba9, a3: 0xbf4}
