id: PTO-AVS-SCALAR-LW-SMAX-RESULT-001
summary: LW.SMAX at the limits of its values
instruction: LW.SMAX
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.smax [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x5fc, a1: 0xf691884100000000, memory: {0x5fa: 9105000000008cca}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x700, a1: 0x6bfe7d85ffffffff, memory: {0x6fe: 379fffffffff654f}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x670, a1: 0x25c1c353ffffffff, memory: {0x66e: adf300000000e916}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x4fc, a1: 0xfdc1fac900000000, memory: {0x4fa: 4bb5ffffffff1943}}
    expect: {a2: -1, memory: {0x4fc: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x480, a1: 0xee108f8d00000001, memory: {0x47e: 7eb3ffffffff05a5}}
    expect: {a2: -1, memory: {0x480: 01000000}}
  - name: the largest and 1
    given: {a0: 0x530, a1: 0xf3461cab00000001, memory: {0x52e: 6276ffffff7f7b96}}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x97c, a1: 0x7a98eff380000000, memory: {0x97a: 92abffffff7f6d06}}
    expect: {a2: 0x7fffffff}
  - name: the smallest and the largest
    given: {a0: 0x7c0, a1: 0xf87ce4a97fffffff, memory: {0x7be: 63fe000000801daa}}
    expect: {a2: 0xffffffff80000000, memory: {0x7c0: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x518, a1: 0x782835fcc138001, memory: {0x516: 1aa1ff7f13cc6c58}}
    expect: {a2: 0xffffffffcc137fff, memory: {0x518: 0180}}
  - name: positive and negative
    given: {a0: 0x5fc, a1: 0x49ea538da0efc400, memory: {0x5fa: 8bed8361b16d03d6}}
    expect: {a2: 0x6db16183}
  - name: negative and positive
    given: {a0: 0x900, a1: 0x925e252550cfcc12, memory: {0x8fe: c32163a076a06f23}}
    expect: {a2: 0xffffffffa076a063, memory: {0x900: 12cccf50}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x79795683, ring: 1, memory: {0xffc: a31edb4c}}
    run: lw.smax.rlf [a0], a1, ->a2
    expect: {a2: 0x4cdb1ea3, memory: {0xffc: 83567979}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x4ee36d8a, ring: 14, memory: {0xbfc: 1c5ec34a}}
    run: lw.smax.rl [a0], a1, ->a2
    expect: {a2: 0x4ac35e1c, memory: {0xbfc: 8a6de34e}}
