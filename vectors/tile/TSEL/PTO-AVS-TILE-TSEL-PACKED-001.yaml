id: PTO-AVS-TILE-TSEL-PACKED-001
instruction: TSEL
summary: Predicate bit i governs physical element i, lowest bit first, and operands may share a tile or a hand
origin: derived from the contract

# Element i is row * physical columns + column, and its predicate is bit i mod 8 of byte i div 8.
define:
  - &start BSTART.VEC TSEL, U32
  - &dims B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4
  - &first B.IOT T#1, U#1, mask=1111
  - &bind B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &predicate {dtype: PRED, shape: [8, 4], rows: [1 0 1, 0 0 1]}
  - &if_true {dtype: U32, rows: [11 12 13, 14 15 16]}
  - &if_false {dtype: U32, rows: [21 22 23, 24 25 26]}
  - &result {dtype: U32, rows: [11 22 13, 24 25 16]}
  - &row {dtype: PRED, shape: [1, 128]}
  - &grid {dtype: PRED, shape: [8, 16], valid: [8, 16]}

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0x1f_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
  tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}

cases:
  - name: one row
    rule: Each bit governs its own element, counting from the lowest bit of the first byte.
    given: {tiles: {U#1: {dtype: U8, rows: [7*128]}, M#1: {dtype: U8, rows: [2*128]}}}
    run: ["BSTART.VEC TSEL, U8", B.DIM LB0=128; B.DIM LB1=1; B.DIM LB2=128, *bind, BSTOP]
    cases:
      - name: only bit 0 is set
        given: {tiles: {T#1: {<<: *row, rows: [1 0*127]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7 2*127]}}}
      - name: only bit 1 is set
        given: {tiles: {T#1: {<<: *row, rows: [0 1 0*126]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2 7 2*126]}}}
      - name: only bit 2 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*2 1 0*125]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*2 7 2*125]}}}
      - name: only bit 3 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*3 1 0*124]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*3 7 2*124]}}}
      - name: only bit 4 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*4 1 0*123]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*4 7 2*123]}}}
      - name: only bit 5 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*5 1 0*122]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*5 7 2*122]}}}
      - name: only bit 6 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*6 1 0*121]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*6 7 2*121]}}}
      - name: only bit 7 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*7 1 0*120]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*7 7 2*120]}}}
      - name: only bit 8 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*8 1 0*119]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*8 7 2*119]}}}
      - name: only bit 15 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*15 1 0*112]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*15 7 2*112]}}}
      - name: only bit 16 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*16 1 0*111]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*16 7 2*111]}}}
      - name: only bit 31 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*31 1 0*96]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*31 7 2*96]}}}
      - name: only bit 32 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*32 1 0*95]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*32 7 2*95]}}}
      - name: only bit 63 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*63 1 0*64]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*63 7 2*64]}}}
      - name: only bit 64 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*64 1 0*63]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*64 7 2*63]}}}
      - name: only bit 127 is set
        given: {tiles: {T#1: {<<: *row, rows: [0*127 1]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2*127 7]}}}
      - name: only bit 0 is clear
        given: {tiles: {T#1: {<<: *row, rows: [0 1*127]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [2 7*127]}}}
      - name: only bit 7 is clear
        given: {tiles: {T#1: {<<: *row, rows: [1*7 0 1*120]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7*7 2 7*120]}}}
      - name: only bit 8 is clear
        given: {tiles: {T#1: {<<: *row, rows: [1*8 0 1*119]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7*8 2 7*119]}}}
      - name: only bit 31 is clear
        given: {tiles: {T#1: {<<: *row, rows: [1*31 0 1*96]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7*31 2 7*96]}}}
      - name: only bit 32 is clear
        given: {tiles: {T#1: {<<: *row, rows: [1*32 0 1*95]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7*32 2 7*95]}}}
      - name: only bit 63 is clear
        given: {tiles: {T#1: {<<: *row, rows: [1*63 0 1*64]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7*63 2 7*64]}}}
      - name: only bit 64 is clear
        given: {tiles: {T#1: {<<: *row, rows: [1*64 0 1*63]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7*64 2 7*63]}}}
      - name: only bit 127 is clear
        given: {tiles: {T#1: {<<: *row, rows: [1*127 0]}}}
        expect: {tiles: {N#1: {dtype: U8, rows: [7*127 2]}}}

  - name: index bit
    rule: Over these seven predicates no two elements see the same bits, so any exchange of two shows.
    given:
      tiles:
        U#1: {dtype: U8, valid: [8, 16], cycle: 7}
        M#1: {dtype: U8, valid: [8, 16], cycle: 2}
    run: ["BSTART.VEC TSEL, U8", B.DIM LB0=16; B.DIM LB1=8; B.DIM LB2=16, *bind, BSTOP]
    cases:
      - name: bit 0 of i
        given: {tiles: {T#1: {<<: *grid, cycle: 0 1}}}
        expect: {tiles: {N#1: {dtype: U8, valid: [8, 16], cycle: 2 7}}}
      - name: bit 1 of i
        given: {tiles: {T#1: {<<: *grid, cycle: 0*2 1*2}}}
        expect: {tiles: {N#1: {dtype: U8, valid: [8, 16], cycle: 2*2 7*2}}}
      - name: bit 2 of i
        given: {tiles: {T#1: {<<: *grid, cycle: 0*4 1*4}}}
        expect: {tiles: {N#1: {dtype: U8, valid: [8, 16], cycle: 2*4 7*4}}}
      - name: bit 3 of i
        given: {tiles: {T#1: {<<: *grid, cycle: 0*8 1*8}}}
        expect: {tiles: {N#1: {dtype: U8, valid: [8, 16], cycle: 2*8 7*8}}}
      - name: bit 4 of i
        given: {tiles: {T#1: {<<: *grid, cycle: 0*16 1*16}}}
        expect: {tiles: {N#1: {dtype: U8, valid: [8, 16], cycle: 2*16 7*16}}}
      - name: bit 5 of i
        given: {tiles: {T#1: {<<: *grid, cycle: 0*32 1*32}}}
        expect: {tiles: {N#1: {dtype: U8, valid: [8, 16], cycle: 2*32 7*32}}}
      - name: bit 6 of i
        given: {tiles: {T#1: {<<: *grid, cycle: 0*64 1*64}}}
        expect: {tiles: {N#1: {dtype: U8, valid: [8, 16], cycle: 2*64 7*64}}}

  # SrcTrue counts up from 100 and SrcFalse from 200. The padding of the predicate is defined, so that a wrong stride
  # reads a wrong bit.
  - name: stride
    rule: >-
      A row of the predicate is as long as the physical columns, with no rounding to bytes and no regard to the element
      width.
    cases:
      - name: U8, 1 of 1 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [128, 1]
              valid: [19, 1]
              cycle: 1 1 0 1 0 0 1 1 0 0 1 1 1 0 0 1 1 1 1
              pad: 1
            U#1:
              dtype: U8
              shape: [128, 1]
              valid: [19, 1]
              cycle: 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118
            M#1:
              dtype: U8
              shape: [128, 1]
              valid: [19, 1]
              cycle: 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217 218
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=1; B.DIM LB1=19; B.DIM LB2=1, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [128, 1]
              valid: [19, 1]
              cycle: 100 101 202 103 204 205 106 107 208 209 110 111 112 213 214 115 116 117 118
      - name: U16, 1 of 2 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [32, 2]
              valid: [11, 1]
              cycle: 0 1 0 1 0 1 1 0 1 1 0
              pad: 0
            U#1:
              dtype: U16
              shape: [32, 2]
              valid: [11, 1]
              cycle: 100 101 102 103 104 105 106 107 108 109 110
            M#1:
              dtype: U16
              shape: [32, 2]
              valid: [11, 1]
              cycle: 200 201 202 203 204 205 206 207 208 209 210
        run: ["BSTART.VEC TSEL, U16", B.DIM LB0=1; B.DIM LB1=11; B.DIM LB2=2, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U16
              shape: [32, 2]
              valid: [11, 1]
              cycle: 200 101 202 103 204 105 106 207 108 109 210
      - name: U8, 2 of 2 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [64, 2]
              valid: [9, 2]
              cycle: 1 1 1 1 0 1 1 1 0 0 0 0 1 0 1 1 1 0
              pad: 1
            U#1:
              dtype: U8
              shape: [64, 2]
              valid: [9, 2]
              cycle: 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117
            M#1:
              dtype: U8
              shape: [64, 2]
              valid: [9, 2]
              cycle: 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216 217
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=2; B.DIM LB1=9; B.DIM LB2=2, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [64, 2]
              valid: [9, 2]
              cycle: 100 101 102 103 204 105 106 107 208 209 210 211 112 213 114 115 116 217
      - name: U8, 3 of 4 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 4], rows: [1 1 0, 1 1 0, 1 0 0, 0 0 1, 0 1 1, 1 0 1], pad: 0}
            U#1:
              dtype: U8
              shape: [32, 4]
              rows:
                - 100 101 102
                - 103 104 105
                - 106 107 108
                - 109 110 111
                - 112 113 114
                - 115 116 117
            M#1:
              dtype: U8
              shape: [32, 4]
              rows:
                - 200 201 202
                - 203 204 205
                - 206 207 208
                - 209 210 211
                - 212 213 214
                - 215 216 217
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=3; B.DIM LB1=6; B.DIM LB2=4, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [32, 4]
              rows:
                - 100 101 202
                - 103 104 205
                - 106 207 208
                - 209 210 111
                - 212 113 114
                - 115 216 117
      - name: U16, 3 of 4 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 4], rows: [0 1 0, 0 1 0, 1 0 0, 1 1 0, 1 0 0, 0 1 0], pad: 1}
            U#1:
              dtype: U16
              shape: [16, 4]
              rows:
                - 100 101 102
                - 103 104 105
                - 106 107 108
                - 109 110 111
                - 112 113 114
                - 115 116 117
            M#1:
              dtype: U16
              shape: [16, 4]
              rows:
                - 200 201 202
                - 203 204 205
                - 206 207 208
                - 209 210 211
                - 212 213 214
                - 215 216 217
        run: ["BSTART.VEC TSEL, U16", B.DIM LB0=3; B.DIM LB1=6; B.DIM LB2=4, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U16
              shape: [16, 4]
              rows:
                - 200 101 202
                - 203 104 205
                - 106 207 208
                - 109 110 211
                - 112 213 214
                - 215 116 217
      - name: U32, 3 of 4 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 4], rows: [1 1 0, 1 0 0, 1 0 0, 0 1 0, 1 0 1, 1 1 0], pad: 0}
            U#1:
              dtype: U32
              shape: [8, 4]
              rows:
                - 100 101 102
                - 103 104 105
                - 106 107 108
                - 109 110 111
                - 112 113 114
                - 115 116 117
            M#1:
              dtype: U32
              shape: [8, 4]
              rows:
                - 200 201 202
                - 203 204 205
                - 206 207 208
                - 209 210 211
                - 212 213 214
                - 215 216 217
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=3; B.DIM LB1=6; B.DIM LB2=4, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U32
              shape: [8, 4]
              rows:
                - 100 101 202
                - 103 204 205
                - 106 207 208
                - 209 110 211
                - 112 213 114
                - 115 116 217
      - name: U64, 3 of 4 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 4], rows: [0 0 1, 0 1 1, 1 0 0, 1 1 0], pad: 1}
            U#1: {dtype: U64, shape: [4, 4], rows: [100 101 102, 103 104 105, 106 107 108, 109 110 111]}
            M#1: {dtype: U64, shape: [4, 4], rows: [200 201 202, 203 204 205, 206 207 208, 209 210 211]}
        run: ["BSTART.VEC TSEL, U64", B.DIM LB0=3; B.DIM LB1=4; B.DIM LB2=4, *bind, BSTOP]
        expect:
          tiles:
            N#1: {dtype: U64, shape: [4, 4], rows: [200 201 102, 203 104 105, 106 207 208, 109 110 211]}
      - name: U8, 5 of 8 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 8], rows: [0 1 0 0 1, 0 0 1 0 1, 0 1 1 0 0, 1 0 0 0 1, 1 0 0 0 1], pad: 1}
            U#1:
              dtype: U8
              shape: [16, 8]
              rows:
                - 100 101 102 103 104
                - 105 106 107 108 109
                - 110 111 112 113 114
                - 115 116 117 118 119
                - 120 121 122 123 124
            M#1:
              dtype: U8
              shape: [16, 8]
              rows:
                - 200 201 202 203 204
                - 205 206 207 208 209
                - 210 211 212 213 214
                - 215 216 217 218 219
                - 220 221 222 223 224
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=5; B.DIM LB1=5; B.DIM LB2=8, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [16, 8]
              rows:
                - 200 101 202 203 104
                - 205 206 107 208 109
                - 210 111 112 213 214
                - 115 216 217 218 119
                - 120 221 222 223 124
      - name: U32, 7 of 8 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [4, 8]
              pad: 0
              rows:
                - 1 0 0 0 0 0 1
                - 1 0 1 0 0 0 1
                - 0 0 1 0 1 0 1
                - 0 1 0 0 1 0 1
            U#1:
              dtype: U32
              shape: [4, 8]
              rows:
                - 100 101 102 103 104 105 106
                - 107 108 109 110 111 112 113
                - 114 115 116 117 118 119 120
                - 121 122 123 124 125 126 127
            M#1:
              dtype: U32
              shape: [4, 8]
              rows:
                - 200 201 202 203 204 205 206
                - 207 208 209 210 211 212 213
                - 214 215 216 217 218 219 220
                - 221 222 223 224 225 226 227
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=7; B.DIM LB1=4; B.DIM LB2=8, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U32
              shape: [4, 8]
              rows:
                - 100 201 202 203 204 205 106
                - 107 208 109 210 211 212 113
                - 214 215 116 217 118 219 120
                - 221 122 223 224 125 226 127
      - name: U64, 5 of 8 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0 0 1, 0 1 1 1 1, 0 0 0 1 0], pad: 0}
            U#1: {dtype: U64, shape: [4, 8], rows: [100 101 102 103 104, 105 106 107 108 109, 110 111 112 113 114]}
            M#1: {dtype: U64, shape: [4, 8], rows: [200 201 202 203 204, 205 206 207 208 209, 210 211 212 213 214]}
        run:
          - BSTART.VEC TSEL, U64
          - B.DIM LB0=5; B.DIM LB1=3; B.DIM LB2=8
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect:
          tiles:
            N#1: {dtype: U64, shape: [4, 8], rows: [200 101 202 203 104, 205 106 107 108 109, 210 211 212 113 214]}
      - name: U8, 9 of 16 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [8, 16]
              pad: 0
              rows:
                - 1 0 0 1 0 0 1 1 1
                - 1 1 0 0 0 0 0 1 1
                - 0 1 1 1 0 1 0 0 1
                - 0 0 0 1 0 1 1 0 1
            U#1:
              dtype: U8
              shape: [8, 16]
              rows:
                - 100 101 102 103 104 105 106 107 108
                - 109 110 111 112 113 114 115 116 117
                - 118 119 120 121 122 123 124 125 126
                - 127 128 129 130 131 132 133 134 135
            M#1:
              dtype: U8
              shape: [8, 16]
              rows:
                - 200 201 202 203 204 205 206 207 208
                - 209 210 211 212 213 214 215 216 217
                - 218 219 220 221 222 223 224 225 226
                - 227 228 229 230 231 232 233 234 235
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=9; B.DIM LB1=4; B.DIM LB2=16, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [8, 16]
              rows:
                - 100 201 202 103 204 205 106 107 108
                - 109 110 211 212 213 214 215 116 117
                - 218 119 120 121 222 123 224 225 126
                - 227 228 229 130 231 132 133 234 135
      - name: U16, 8 of 16 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 16], rows: [1 0 1 1 0 0 1 0, 1 0 1 0 1 0 1 1, 0 1 1 1 1 0 0 1], pad: 1}
            U#1:
              dtype: U16
              shape: [4, 16]
              rows:
                - 100 101 102 103 104 105 106 107
                - 108 109 110 111 112 113 114 115
                - 116 117 118 119 120 121 122 123
            M#1:
              dtype: U16
              shape: [4, 16]
              rows:
                - 200 201 202 203 204 205 206 207
                - 208 209 210 211 212 213 214 215
                - 216 217 218 219 220 221 222 223
        run: ["BSTART.VEC TSEL, U16", B.DIM LB0=8; B.DIM LB1=3; B.DIM LB2=16, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U16
              shape: [4, 16]
              rows:
                - 100 201 102 103 204 205 106 207
                - 108 209 110 211 112 213 114 115
                - 216 117 118 119 120 221 222 123
      - name: U8, 17 of 32 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [4, 32]
              pad: 1
              rows:
                - 0 1 0 0 0 1 1 1 0 1 1 0 0 1 0 1 0
                - 1 0 0 0 0 1 1 1 0 0 1 1 1 0 1 0 0
                - 0 1 0 1 1 0 0 0 0 0 0 0 0 0 0 1 0
            U#1:
              dtype: U8
              shape: [4, 32]
              rows:
                - 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116
                - 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131 132 133
                - 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150
            M#1:
              dtype: U8
              shape: [4, 32]
              rows:
                - 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215 216
                - 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233
                - 234 235 236 237 238 239 240 241 242 243 244 245 246 247 248 249 250
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=17; B.DIM LB1=3; B.DIM LB2=32, *bind, BSTOP]
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [4, 32]
              rows:
                - 200 101 202 203 204 105 106 107 208 109 110 211 212 113 214 115 216
                - 117 218 219 220 221 122 123 124 225 226 127 128 129 230 131 232 233
                - 234 135 236 137 138 239 240 241 242 243 244 245 246 247 248 149 250
      - name: U32, 5 of 32 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 32], rows: [1 1 0 1 1, 0 1 1 0 0, 1 0 0 0 0], pad: 0}
            U#1: {dtype: U32, shape: [4, 32], rows: [100 101 102 103 104, 105 106 107 108 109, 110 111 112 113 114]}
            M#1: {dtype: U32, shape: [4, 32], rows: [200 201 202 203 204, 205 206 207 208 209, 210 211 212 213 214]}
        run:
          - BSTART.VEC TSEL, U32
          - B.DIM LB0=5; B.DIM LB1=3; B.DIM LB2=32
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<512B>
          - BSTOP
        expect:
          tiles:
            N#1: {dtype: U32, shape: [4, 32], rows: [100 101 202 103 104, 205 106 107 208 209, 110 211 212 213 214]}
      - name: U16, 9 of 64 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [4, 64]
              pad: 1
              rows:
                - 1 1 1 1 0 0 1 0 1
                - 1 1 0 0 1 1 0 1 1
                - 1 0 1 1 0 1 1 0 1
            U#1:
              dtype: U16
              shape: [4, 64]
              rows:
                - 100 101 102 103 104 105 106 107 108
                - 109 110 111 112 113 114 115 116 117
                - 118 119 120 121 122 123 124 125 126
            M#1:
              dtype: U16
              shape: [4, 64]
              rows:
                - 200 201 202 203 204 205 206 207 208
                - 209 210 211 212 213 214 215 216 217
                - 218 219 220 221 222 223 224 225 226
        run:
          - BSTART.VEC TSEL, U16
          - B.DIM LB0=9; B.DIM LB1=3; B.DIM LB2=64
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<512B>
          - BSTOP
        expect:
          tiles:
            N#1:
              dtype: U16
              shape: [4, 64]
              rows:
                - 100 101 102 103 204 205 106 207 108
                - 109 110 211 212 113 114 215 116 117
                - 118 219 120 121 222 123 124 225 126
      - name: U8, 9 of 128 columns
        given:
          tiles:
            T#1:
              dtype: PRED
              shape: [4, 128]
              pad: 0
              rows:
                - 0 1 1 0 1 1 1 1 1
                - 0 1 0 0 1 0 1 0 1
                - 0 1 0 1 0 0 1 1 1
            U#1:
              dtype: U8
              shape: [4, 128]
              rows:
                - 100 101 102 103 104 105 106 107 108
                - 109 110 111 112 113 114 115 116 117
                - 118 119 120 121 122 123 124 125 126
            M#1:
              dtype: U8
              shape: [4, 128]
              rows:
                - 200 201 202 203 204 205 206 207 208
                - 209 210 211 212 213 214 215 216 217
                - 218 219 220 221 222 223 224 225 226
        run:
          - BSTART.VEC TSEL, U8
          - B.DIM LB0=9; B.DIM LB1=3; B.DIM LB2=128
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<512B>
          - BSTOP
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [4, 128]
              rows:
                - 200 101 102 203 104 105 106 107 108
                - 209 110 211 212 113 214 115 216 117
                - 218 119 220 121 222 223 124 125 126
      - name: U8, 9 of 256 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [2, 256], rows: [0 0 1 1 0 0 1 1 1, 0 0 0 0 0 1 1 1 1], pad: 1}
            U#1:
              dtype: U8
              shape: [2, 256]
              rows:
                - 100 101 102 103 104 105 106 107 108
                - 109 110 111 112 113 114 115 116 117
            M#1:
              dtype: U8
              shape: [2, 256]
              rows:
                - 200 201 202 203 204 205 206 207 208
                - 209 210 211 212 213 214 215 216 217
        run:
          - BSTART.VEC TSEL, U8
          - B.DIM LB0=9; B.DIM LB1=2; B.DIM LB2=256
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<512B>
          - BSTOP
        expect:
          tiles:
            N#1:
              dtype: U8
              shape: [2, 256]
              rows:
                - 200 201 102 103 204 205 106 107 108
                - 209 210 211 212 213 114 115 116 117

  - name: rows across words
    rule: A row of the predicate runs on across 32-bit and 64-bit boundaries.
    cases:
      - name: 35 of 64 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 64], rows: [1*31 0 1 0 0, 0*31 1 0 1 1, 0 1*32 0 1], pad: 0}
            U#1: {dtype: U8, valid: [3, 35], cycle: 7}
            M#1: {dtype: U8, valid: [3, 35], cycle: 2}
        run:
          - BSTART.VEC TSEL, U8
          - B.DIM LB0=35; B.DIM LB1=3; B.DIM LB2=64
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect: {tiles: {N#1: {dtype: U8, rows: [7*31 2 7 2 2, 2*31 7 2 7 7, 2 7*32 2 7]}}}
      - name: 67 of 128 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 128], rows: [1*63 0 1 0 0, 0*63 1 0 1 1, 0 1*64 0 1], pad: 0}
            U#1: {dtype: U8, valid: [3, 67], cycle: 7}
            M#1: {dtype: U8, valid: [3, 67], cycle: 2}
        run:
          - BSTART.VEC TSEL, U8
          - B.DIM LB0=67; B.DIM LB1=3; B.DIM LB2=128
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<512B>
          - BSTOP
        expect: {tiles: {N#1: {dtype: U8, rows: [7*63 2 7 2 2, 2*63 7 2 7 7, 2 7*64 2 7]}}}

  - name: equal sources
    rule: SrcTrue and SrcFalse may be one tile.
    cases:
      - name: a copy
        run: [*start, *dims, *first, "B.IOT U#1, mask=1111, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: *if_true}}

  - name: destination in a source's hand
    rule: The destination is a new register. The source in its hand is read as it was, and stays so.
    tags: [absolute-tiles]
    cases:
      - name: the predicate
        run: [*start, B.DATR Max, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->T<128B>", BSTOP]
        expect: {tiles: {T#2: {<<: *result, pad: 0xffffffff}}}
      - name: SrcTrue
        run: [*start, B.DATR Max, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->U<128B>", BSTOP]
        expect: {tiles: {U#2: {<<: *result, pad: 0xffffffff}}}
      - name: SrcFalse
        run: [*start, B.DATR Max, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->M<128B>", BSTOP]
        expect: {tiles: {M#2: {<<: *result, pad: 0xffffffff}}}
      - name: all three
        given: {tiles: {T#2: *if_true, T#3: *if_false, U#1: none, M#1: none}}
        run: [*start, *dims, "B.IOT T#1, T#2, mask=1111", "B.IOT T#3, mask=1111, <last>, ->T<128B>", BSTOP]
        expect: {tiles: {T#4: *result}}
      - name: both data sources, which are one tile
        run: [*start, *dims, *first, "B.IOT U#1, mask=1111, <last>, ->U<128B>", BSTOP]
        expect: {tiles: {U#2: *if_true}}

  - name: two rows of bits, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: ["BSTART.VEC TSEL, U32", B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
    expect: {tiles: {N#1: *result}}
