id: AVS-PROGRAM-SHARED-001
summary: Hand a tile over through Shared registers
instruction: PROGRAM
origin: avs fill, with the model's results
rule: What one bundle leaves in a Shared register, the next can read
given: {a0: 0x400, a1: 0x480, a2: 0x500, a3: 32, memory: {0x400: 1d00000021000000 0a00000039000000 1a00000016000000 1400000025000000 2200000005000000 1100000007000000 1f00000030000000 3300000018000000 170000002b000000 340000002d000000 1900000020000000 3200000008000000 030000001c000000 2c00000026000000 1b0000003a000000 0600000015000000 250000001a000000 100000000b000000 1900000013000000 1600000029000000 3900000023000000 3a0000000c000000 3100000026000000 0e00000012000000 0600000018000000 3300000005000000 2a00000020000000 3600000014000000 3700000022000000 1d00000008000000 070000001c000000 3400000003}}
cases:
- name: load, broadcast, invert, publish and store
  run: |
    BSTART.TLOAD U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOS mask=1111, ->S1<128B>
    B.IOR a0, a3
    BSTOP
    BSTART.TMOV.S2L.BROADCAST U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOS S1, mask=1111
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
    BSTART.VEC TNOT, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.TMOV.L2S.PUBLISH U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOS mask=1111, ->S2<128B>
    B.IOT U#1, mask=1111, <last>
    BSTOP
    BSTART.TSTORE U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOS S2, mask=1111
    B.IOR a2, a3
    BSTOP
  expect:
    memory: {0x500: e2ffffffdeffffff f5ffffffc6ffffff e5ffffffe9ffffff ebffffffdaffffff ddfffffffaffffff eefffffff8ffffff e0ffffffcfffffff ccffffffe7ffffff e8ffffffd4ffffff cbffffffd2ffffff e6ffffffdfffffff cdfffffff7ffffff fcffffffe3ffffff d3ffffffd9ffffff e4ffffffc5ffffff f9ffffffeaffffff}
    tiles:
      T#1:
        dtype: U32
        rows: |
          29 33 10 57 26 22 20 37
          34 5 17 7 31 48 51 24
          23 43 52 45 25 32 50 8
          3 28 44 38 27 58 6 21
      U#1:
        dtype: U32
        rows: |
          0xffffffe2 0xffffffde 0xfffffff5 0xffffffc6 0xffffffe5 0xffffffe9 0xffffffeb 0xffffffda
          0xffffffdd 0xfffffffa 0xffffffee 0xfffffff8 0xffffffe0 0xffffffcf 0xffffffcc 0xffffffe7
          0xffffffe8 0xffffffd4 0xffffffcb 0xffffffd2 0xffffffe6 0xffffffdf 0xffffffcd 0xfffffff7
          0xfffffffc 0xffffffe3 0xffffffd3 0xffffffd9 0xffffffe4 0xffffffc5 0xfffffff9 0xffffffea
      S1:
        dtype: U32
        initialized: 1111
        published: true
        rows: |
          29 33 10 57 26 22 20 37
          34 5 17 7 31 48 51 24
          23 43 52 45 25 32 50 8
          3 28 44 38 27 58 6 21
      S2:
        dtype: U32
        initialized: 1111
        published: true
        rows: |
          0xffffffe2 0xffffffde 0xfffffff5 0xffffffc6 0xffffffe5 0xffffffe9 0xffffffeb 0xffffffda
          0xffffffdd 0xfffffffa 0xffffffee 0xfffffff8 0xffffffe0 0xffffffcf 0xffffffcc 0xffffffe7
          0xffffffe8 0xffffffd4 0xffffffcb 0xffffffd2 0xffffffe6 0xffffffdf 0xffffffcd 0xfffffff7
          0xfffffffc 0xffffffe3 0xffffffd3 0xffffffd9 0xffffffe4 0xffffffc5 0xfffffff9 0xffffffea
- name: one PE replaces its quarter for all to see
  run: |
    BSTART.TLOAD U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOS mask=1111, ->S1<128B>
    B.IOR a0, a3
    BSTART.TLOAD U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT mask=0010, <last>, ->T<128B>
    B.IOR a1, a3
    BSTART.TMOV.L2S.INSERT U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOS mask=0010, ->S1<128B>
    B.IOT T#1, mask=0010, <last>
    BSTART.TMOV.S2L.BROADCAST U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOS S1, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U32
        pe_mask: 0010
        rows: |
          37 26 16 11 25 19 22 41
          57 35 58 12 49 38 14 18
          6 24 51 5 42 32 54 20
          55 34 29 8 7 28 52 3
      U#1:
        dtype: U32
        rows: |
          29 33 10 57 26 22 20 37
          34 5 17 7 31 48 51 24
          6 24 51 5 42 32 54 20
          3 28 44 38 27 58 6 21
      S1:
        dtype: U32
        initialized: 1111
        published: true
        rows: |
          29 33 10 57 26 22 20 37
          34 5 17 7 31 48 51 24
          6 24 51 5 42 32 54 20
          3 28 44 38 27 58 6 21
