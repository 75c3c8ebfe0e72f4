id: PTO-AVS-AGU-HL-SHP-U-BOUND-001
summary: HL.SHP.U at the limits of its offset and of memory
instruction: HL.SHP.U
origin: avs fill, with the model's results
run: hl.shp.u a0, a1, [a2, a3]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xaeac42569134bc8d, a1: 0x2bb1c1b6914ce294, a2: 0xedec8f71028a771c, a3: 0x1213708efd758ede, memory: {0x5fa: 8bf8f751}}
    expect: {memory: {0x5fa: 8dbc94e2}}
  - name: its complement
    given: {a0: 0xde6acc170dd3c2d, a1: 0x34cbfc0b64b99996, a2: 0x1213708efd75985b, a3: 0xedec8f71028a7121, memory: {0x97c: af7e6177}}
    expect: {memory: {0x97c: 2d3c9699}}
  - name: ".sw of a negative word"
    given: {a0: 0x2a93a55e32236be, a1: 0x199c47379203aa08, a2: 0x49e7a2b6, a3: 0x4e5c4f41b61864a2, memory: {0x758: 11de1758}}
    run: hl.shp.u a0, a1, [a2, a3.sw]
    expect: {memory: {0x758: be3608aa}}
  - name: ".uw of a negative word"
    given: {a0: 0x2d3b669c0fc3770d, a1: 0x9b05edbc0eed06ed, a2: 0xffffffff4b029305, a3: 0x2e391f03b4fd74b9, memory: {0x7be: 29cddbc3}}
    run: hl.shp.u a0, a1, [a2, a3.uw]
    expect: {memory: {0x7be: 0d77ed06}}
  - name: ".neg of a negative word"
    given: {a0: 0x2ab5b2d087578331, a1: 0x660f5658ddd0ec8, a2: 0x4fdf92b38465cedc, a3: 0x4fdf92b38465ca68, memory: {0x474: b797f3cc}}
    run: hl.shp.u a0, a1, [a2, a3.neg]
    expect: {memory: {0x474: 3183c80e}}
  - name: ".sw of a positive word"
    given: {a0: 0x4ad4ede37edfd0c5, a1: 0x4f5edc5f23394806, a2: 0xffffffffadc6f9d2, a3: 0xd7f48e4552391022, memory: {0x9f4: a5afd1c2}}
    run: hl.shp.u a0, a1, [a2, a3.sw]
    expect: {memory: {0x9f4: c5d00648}}
  - name: a page back
    given: {a0: 0x385baa310aea57be, a1: 0x26e17149e83b3712, a2: 0x150a, a3: 0xfffffffffffff000, memory: {0x50a: e5a59bac}}
    expect: {memory: {0x50a: be571237}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa59dd506b6a67002, a1: 0x37e0aa1a634322de, a2: 0x1008, a3: -12, ring: 1, memory: {0xffc: 3dc78b94}}
    expect: {memory: {0xffc: 0270de22}}
  - name: the end of an application's memory
    given: {a0: 0xf80d09c06e96c57f, a1: 0x9aaf1346d75ee9c9, a2: 0xc09, a3: -13, ring: 13, memory: {0xbfc: c7b72944}}
    expect: {memory: {0xbfc: 7fc5c9e9}}
