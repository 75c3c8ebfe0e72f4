id: PTO-AVS-TILE-TSEL-STATIC-001
instruction: TSEL
summary: The words of a TSEL bundle have the selector, the fields and the fixed bits that the catalog gives them
origin: derived from the contract

# The words are raw, put together from the catalog's fields:
#
#   BSTART    DataType 31:27, Mode 26:25, Function 24:20                       over 0x00019181
#   B.DATR    PadValue 28:27, DataType 24:20                                   over 0x00001023
#   B.DIM     constant 31:20 and above it 11:7, register 19:15, LB 13:12       over 0x00000043
#   C.B.DIMI  LB 15:14, constant 13:6                                          over 0x003c
#   B.IOT     SrcTile1 31:26, SrcTile0 25:20, PEMode 11:9                      over 0x00004013
#   B.IOT     SrcTile0 25:20, last 19, SizeCode 18:15, PEMode 11:9, hand 8:7   over 0x00005013
define:
  - &start 0xc9a19181  # BSTART.VEC TSEL, U32
  - &dims 0x00300043; 0x00201043; 0x00402043  # LB0=3, LB1=2, LB2=4
  - &first 0x40004e13  # B.IOT T#1, U#1, mask=1111
  - &second 0x0208df93  # B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &predicate {dtype: PRED, shape: [8, 4], rows: [1 0 1, 0 0 1]}
  - &if_true {dtype: U32, rows: [11 12 13, 14 15 16]}
  - &if_false {dtype: U32, rows: [21 22 23, 24 25 26]}
  - &result {dtype: U32, rows: [11 22 13, 24 25 16]}
  - &stop 0x00000001  # BSTOP
  - &trues {rows: [1 2 3, 4 5 6]}
  - &falses {rows: [8 10 12, 14 16 20]}
  - &chosen {rows: [1 10 3, 14 16 6]}
  - &one_bit {dtype: PRED, pe_mask: 1000, rows: [1 0 1, 0 0 1]}
  - &one_true {<<: *if_true, pe_mask: 1000}
  - &one_false {<<: *if_false, pe_mask: 1000}

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0x1f_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
  tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}

cases:
  - name: selector
    rule: TSEL is Mode 0, Function 26 of BSTART.TEPL. The selectors around it that name nothing are illegal.
    expect: {fault: IllegalInstruction, retired: 0}
    cases:
      - {name: "Mode 0, Function 26", run: [*start, *dims, *first, *second, *stop], expect: {tiles: {N#1: *result}}}
      - {name: "Mode 0, Function 24", breaks: selector-assigned, run: [0xc9819181, *dims, *first, *second, *stop]}
      - {name: "Mode 0, Function 25", breaks: selector-assigned, run: [0xc9919181, *dims, *first, *second, *stop]}
      - {name: "Mode 0, Function 30", breaks: selector-assigned, run: [0xc9e19181, *dims, *first, *second, *stop]}
      - {name: "Mode 3, Function 26", breaks: selector-assigned, run: [0xcfa19181, *dims, *first, *second, *stop]}

  - name: DataType
    rule: Each of the sixteen types has its code in bits 31:27 of BSTART.
    cases:
      - name: code 0 is FP64
        given:
          tiles:
            T#1: {<<: *predicate, shape: [4, 4]}
            U#1: {<<: *trues, dtype: FP64}
            M#1: {<<: *falses, dtype: FP64}
        run: [0x01a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP64}}}
      - name: code 1 is FP32
        given:
          tiles:
            U#1: {<<: *trues, dtype: FP32}
            M#1: {<<: *falses, dtype: FP32}
        run: [0x09a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP32}}}
      - name: code 2 is TF32
        given:
          tiles:
            U#1: {<<: *trues, dtype: TF32}
            M#1: {<<: *falses, dtype: TF32}
        run: [0x11a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: TF32}}}
      - name: code 3 is HF32
        given:
          tiles:
            U#1: {<<: *trues, dtype: HF32}
            M#1: {<<: *falses, dtype: HF32}
        run: [0x19a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: HF32}}}
      - name: code 4 is FP16
        given:
          tiles:
            T#1: {<<: *predicate, shape: [16, 4]}
            U#1: {<<: *trues, dtype: FP16}
            M#1: {<<: *falses, dtype: FP16}
        run: [0x21a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP16}}}
      - name: code 5 is BF16
        given:
          tiles:
            T#1: {<<: *predicate, shape: [16, 4]}
            U#1: {<<: *trues, dtype: BF16}
            M#1: {<<: *falses, dtype: BF16}
        run: [0x29a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: BF16}}}
      - name: code 7 is E4M3
        given:
          tiles:
            T#1: {<<: *predicate, shape: [32, 4]}
            U#1: {<<: *trues, dtype: E4M3}
            M#1: {<<: *falses, dtype: E4M3}
        run: [0x39a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E4M3}}}
      - name: code 8 is E5M2
        given:
          tiles:
            T#1: {<<: *predicate, shape: [32, 4]}
            U#1: {<<: *trues, dtype: E5M2}
            M#1: {<<: *falses, dtype: E5M2}
        run: [0x41a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E5M2}}}
      - name: code 16 is S64
        given:
          tiles:
            T#1: {<<: *predicate, shape: [4, 4]}
            U#1: {<<: *trues, dtype: S64}
            M#1: {<<: *falses, dtype: S64}
        run: [0x81a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S64}}}
      - name: code 17 is S32
        given:
          tiles:
            U#1: {<<: *trues, dtype: S32}
            M#1: {<<: *falses, dtype: S32}
        run: [0x89a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S32}}}
      - name: code 18 is S16
        given:
          tiles:
            T#1: {<<: *predicate, shape: [16, 4]}
            U#1: {<<: *trues, dtype: S16}
            M#1: {<<: *falses, dtype: S16}
        run: [0x91a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S16}}}
      - name: code 19 is S8
        given:
          tiles:
            T#1: {<<: *predicate, shape: [32, 4]}
            U#1: {<<: *trues, dtype: S8}
            M#1: {<<: *falses, dtype: S8}
        run: [0x99a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S8}}}
      - name: code 24 is U64
        given:
          tiles:
            T#1: {<<: *predicate, shape: [4, 4]}
            U#1: {<<: *trues, dtype: U64}
            M#1: {<<: *falses, dtype: U64}
        run: [0xc1a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U64}}}
      - name: code 25 is U32
        given:
          tiles:
            U#1: {<<: *trues, dtype: U32}
            M#1: {<<: *falses, dtype: U32}
        run: [0xc9a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U32}}}
      - name: code 26 is U16
        given:
          tiles:
            T#1: {<<: *predicate, shape: [16, 4]}
            U#1: {<<: *trues, dtype: U16}
            M#1: {<<: *falses, dtype: U16}
        run: [0xd1a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U16}}}
      - name: code 27 is U8
        given:
          tiles:
            T#1: {<<: *predicate, shape: [32, 4]}
            U#1: {<<: *trues, dtype: U8}
            M#1: {<<: *falses, dtype: U8}
        run: [0xd9a19181, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U8}}}

  - name: PadValue
    rule: Codes 00, 01, 10 and 11 are Zero, Max, Min and Null.
    given: {tiles: {U#1: {<<: *if_true, dtype: S32}, M#1: {<<: *if_false, dtype: S32}}}
    cases:
      - name: code 00
        run: [0x89a19181, 0x01f01023, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: S32, pad: 0}}}
      - name: code 01
        run: [0x89a19181, 0x09f01023, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: S32, pad: 0x7fffffff}}}
      - name: code 10
        run: [0x89a19181, 0x11f01023, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: S32, pad: 0x80000000}}}
      - name: code 11
        run: [0x89a19181, 0x19f01023, *dims, *first, *second, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: S32}}}

  - name: dimensions
    rule: B.DIM adds any GPR to its constant, and C.B.DIMI holds a constant alone.
    expect: {tiles: {N#1: *result}}
    cases:
      - {name: compressed, run: [*start, 0x00fc; 0x40bc; 0x813c, *first, *second, *stop]}
      - name: registers 1, 2, 3
        given: {sp: 2, a0: 1, a1: 3}
        run: [*start, 0x00108043; 0x00111043; 0x0011a043, *first, *second, *stop]
      - name: registers 4, 5, 6
        given: {a2: 2, a3: 1, a4: 3}
        run: [*start, 0x00120043; 0x00129043; 0x00132043, *first, *second, *stop]
      - name: registers 7, 8, 9
        given: {a5: 2, a6: 1, a7: 3}
        run: [*start, 0x00138043; 0x00141043; 0x0014a043, *first, *second, *stop]
      - name: registers 10, 11, 12
        given: {ra: 2, s0: 1, s1: 3}
        run: [*start, 0x00150043; 0x00159043; 0x00162043, *first, *second, *stop]
      - name: registers 13, 14, 15
        given: {s2: 2, s3: 1, s4: 3}
        run: [*start, 0x00168043; 0x00171043; 0x0017a043, *first, *second, *stop]
      - name: registers 16, 17, 18
        given: {s5: 2, s6: 1, s7: 3}
        run: [*start, 0x00180043; 0x00189043; 0x00192043, *first, *second, *stop]
      - name: registers 19, 20, 21
        given: {s8: 2, x0: 1, x1: 3}
        run: [*start, 0x00198043; 0x001a1043; 0x001aa043, *first, *second, *stop]
      - name: registers 22, 23, 0
        given: {x2: 2, x3: 1}
        run: [*start, 0x001b0043; 0x001b9043; 0x00402043, *first, *second, *stop]
      - name: the high piece of the constant
        given: {a0: -0xaffd}
        run: [*start, 0x000105c3; 0x00201043; 0x00402043, *first, *second, *stop]

  - name: PEMode
    rule: The three bits are a code for one of eight masks, and not a mask themselves (E9).
    cases:
      - name: code 0 is 0000
        run: [*start, *dims, 0x40004013, 0x0208d193, *stop]
        expect: {}
      - name: code 1 is 1000
        run: [*start, *dims, 0x40004213, 0x0208d393, *stop]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1000}}}
      - name: code 2 is 0100
        run: [*start, *dims, 0x40004413, 0x0208d593, *stop]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0100}}}
      - name: code 3 is 0010
        run: [*start, *dims, 0x40004613, 0x0208d793, *stop]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0010}}}
      - name: code 4 is 0001
        run: [*start, *dims, 0x40004813, 0x0208d993, *stop]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0001}}}
      - name: code 5 is 1100
        run: [*start, *dims, 0x40004a13, 0x0208db93, *stop]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1100}}}
      - name: code 6 is 1110
        run: [*start, *dims, 0x40004c13, 0x0208dd93, *stop]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1110}}}
      - name: code 7 is 1111
        run: [*start, *dims, 0x40004e13, 0x0208df93, *stop]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1111}}}

  - name: hand
    rule: Codes 0 to 3 name the hands T, U, M and N, and a source code is 16 times its hand.
    given: {tiles: {T#1: none, U#1: none, M#1: none}}
    cases:
      - name: code 0 is T
        given: {tiles: {U#1: *predicate, M#1: *if_true, N#1: *if_false}}
        run: [*start, *dims, 0x81004e13, 0x0308de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: code 1 is U
        given: {tiles: {M#1: *predicate, N#1: *if_true, T#1: *if_false}}
        run: [*start, *dims, 0xc2004e13, 0x0008de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: code 2 is M
        given: {tiles: {N#1: *predicate, T#1: *if_true, U#1: *if_false}}
        run: [*start, *dims, 0x03004e13, 0x0108df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: code 3 is N
        given: {tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}}
        run: [*start, *dims, 0x40004e13, 0x0208df93, *stop]
        expect: {tiles: {N#1: *result}}

  # One PE, so that the largest tiles fit the core.
  - name: SizeCode
    rule: Code n gives 2^(n + 6) bytes.
    cases:
      - name: code 2 is 256B
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [8, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 256}
            M#1: {<<: *one_false, dtype: U64, capacity: 256}
        run: [0xc1a19181, *dims, 0x40004213, 0x02095393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 256}}}
      - name: code 3 is 512B
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [16, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 512}
            M#1: {<<: *one_false, dtype: U64, capacity: 512}
        run: [0xc1a19181, *dims, 0x40004213, 0x0209d393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 512}}}
      - name: code 4 is 1KB
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [32, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 1024}
            M#1: {<<: *one_false, dtype: U64, capacity: 1024}
        run: [0xc1a19181, *dims, 0x40004213, 0x020a5393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 1024}}}
      - name: code 5 is 2KB
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [64, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 2048}
            M#1: {<<: *one_false, dtype: U64, capacity: 2048}
        run: [0xc1a19181, *dims, 0x40004213, 0x020ad393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 2048}}}
      - name: code 6 is 4KB
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [128, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 4096}
            M#1: {<<: *one_false, dtype: U64, capacity: 4096}
        run: [0xc1a19181, *dims, 0x40004213, 0x020b5393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 4096}}}
      - name: code 7 is 8KB
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [256, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 8192}
            M#1: {<<: *one_false, dtype: U64, capacity: 8192}
        run: [0xc1a19181, *dims, 0x40004213, 0x020bd393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 8192}}}
      - name: code 8 is 16KB
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [512, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 16384}
            M#1: {<<: *one_false, dtype: U64, capacity: 16384}
        run: [0xc1a19181, *dims, 0x40004213, 0x020c5393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 16384}}}
      - name: code 9 is 32KB
        tags: [tile-capacity]
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [1024, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 32768}
            M#1: {<<: *one_false, dtype: U64, capacity: 32768}
        run: [0xc1a19181, *dims, 0x40004213, 0x020cd393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 32768}}}
      - name: code 10 is 64KB
        tags: [tile-capacity]
        given:
          tiles:
            T#1: {<<: *one_bit, shape: [2048, 4]}
            U#1: {<<: *one_true, dtype: U64, capacity: 65536}
            M#1: {<<: *one_false, dtype: U64, capacity: 65536}
        run: [0xc1a19181, *dims, 0x40004213, 0x020d5393, *stop]
        expect: {tiles: {N#1: {<<: *result, dtype: U64, pe_mask: 1000, capacity: 65536}}}

  - name: reserved SizeCode
    rule: Codes 11 to 15 give no size.
    breaks: field-not-reserved
    expect:
      - {fault: IllegalInstruction, retired: 5}
      - {fault: [TileLegality, TileAllocation], retired: [5, 6]}
    cases:
      - {name: code 11, run: [*start, *dims, *first, 0x020ddf93, *stop]}
      - {name: code 12, run: [*start, *dims, *first, 0x020e5f93, *stop]}
      - {name: code 13, run: [*start, *dims, *first, 0x020edf93, *stop]}
      - {name: code 14, run: [*start, *dims, *first, 0x020f5f93, *stop]}
      - {name: code 15, run: [*start, *dims, *first, 0x020fdf93, *stop]}

  # Only the three sources are allocated, so a wrong register is an empty one.
  - name: source registers
    rule: Each of the 64 codes of each source field names its own tile register.
    tags: [absolute-tiles]
    given: {tiles: {T#1: none, U#1: none, M#1: none}}
    cases:
      - name: codes 0, 21 and 42
        given: {tiles: {T#1: *predicate, U#6: *if_true, M#11: *if_false}}
        run: [*start, *dims, 0x54004e13, 0x02a8df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 1, 22 and 43
        given: {tiles: {T#2: *predicate, U#7: *if_true, M#12: *if_false}}
        run: [*start, *dims, 0x58104e13, 0x02b8df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 2, 23 and 44
        given: {tiles: {T#3: *predicate, U#8: *if_true, M#13: *if_false}}
        run: [*start, *dims, 0x5c204e13, 0x02c8df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 3, 24 and 45
        given: {tiles: {T#4: *predicate, U#9: *if_true, M#14: *if_false}}
        run: [*start, *dims, 0x60304e13, 0x02d8df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 4, 25 and 46
        given: {tiles: {T#5: *predicate, U#10: *if_true, M#15: *if_false}}
        run: [*start, *dims, 0x64404e13, 0x02e8df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 5, 26 and 47
        given: {tiles: {T#6: *predicate, U#11: *if_true, M#16: *if_false}}
        run: [*start, *dims, 0x68504e13, 0x02f8df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 6, 27 and 48
        given: {tiles: {T#7: *predicate, U#12: *if_true, N#1: *if_false}}
        run: [*start, *dims, 0x6c604e13, 0x0308df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 7, 28 and 49
        given: {tiles: {T#8: *predicate, U#13: *if_true, N#2: *if_false}}
        run: [*start, *dims, 0x70704e13, 0x0318df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 8, 29 and 50
        given: {tiles: {T#9: *predicate, U#14: *if_true, N#3: *if_false}}
        run: [*start, *dims, 0x74804e13, 0x0328df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 9, 30 and 51
        given: {tiles: {T#10: *predicate, U#15: *if_true, N#4: *if_false}}
        run: [*start, *dims, 0x78904e13, 0x0338df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 10, 31 and 52
        given: {tiles: {T#11: *predicate, U#16: *if_true, N#5: *if_false}}
        run: [*start, *dims, 0x7ca04e13, 0x0348df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 11, 32 and 53
        given: {tiles: {T#12: *predicate, M#1: *if_true, N#6: *if_false}}
        run: [*start, *dims, 0x80b04e13, 0x0358de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 12, 33 and 54
        given: {tiles: {T#13: *predicate, M#2: *if_true, N#7: *if_false}}
        run: [*start, *dims, 0x84c04e13, 0x0368de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 13, 34 and 55
        given: {tiles: {T#14: *predicate, M#3: *if_true, N#8: *if_false}}
        run: [*start, *dims, 0x88d04e13, 0x0378de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 14, 35 and 56
        given: {tiles: {T#15: *predicate, M#4: *if_true, N#9: *if_false}}
        run: [*start, *dims, 0x8ce04e13, 0x0388de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 15, 36 and 57
        given: {tiles: {T#16: *predicate, M#5: *if_true, N#10: *if_false}}
        run: [*start, *dims, 0x90f04e13, 0x0398de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 16, 37 and 58
        given: {tiles: {U#1: *predicate, M#6: *if_true, N#11: *if_false}}
        run: [*start, *dims, 0x95004e13, 0x03a8de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 17, 38 and 59
        given: {tiles: {U#2: *predicate, M#7: *if_true, N#12: *if_false}}
        run: [*start, *dims, 0x99104e13, 0x03b8de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 18, 39 and 60
        given: {tiles: {U#3: *predicate, M#8: *if_true, N#13: *if_false}}
        run: [*start, *dims, 0x9d204e13, 0x03c8de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 19, 40 and 61
        given: {tiles: {U#4: *predicate, M#9: *if_true, N#14: *if_false}}
        run: [*start, *dims, 0xa1304e13, 0x03d8de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 20, 41 and 62
        given: {tiles: {U#5: *predicate, M#10: *if_true, N#15: *if_false}}
        run: [*start, *dims, 0xa5404e13, 0x03e8de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 21, 42 and 63
        given: {tiles: {U#6: *predicate, M#11: *if_true, N#16: *if_false}}
        run: [*start, *dims, 0xa9504e13, 0x03f8de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 22, 43 and 0
        given: {tiles: {U#7: *predicate, M#12: *if_true, T#1: *if_false}}
        run: [*start, *dims, 0xad604e13, 0x0008df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 23, 44 and 1
        given: {tiles: {U#8: *predicate, M#13: *if_true, T#2: *if_false}}
        run: [*start, *dims, 0xb1704e13, 0x0018df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 24, 45 and 2
        given: {tiles: {U#9: *predicate, M#14: *if_true, T#3: *if_false}}
        run: [*start, *dims, 0xb5804e13, 0x0028df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 25, 46 and 3
        given: {tiles: {U#10: *predicate, M#15: *if_true, T#4: *if_false}}
        run: [*start, *dims, 0xb9904e13, 0x0038df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 26, 47 and 4
        given: {tiles: {U#11: *predicate, M#16: *if_true, T#5: *if_false}}
        run: [*start, *dims, 0xbda04e13, 0x0048df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 27, 48 and 5
        given: {tiles: {U#12: *predicate, N#1: *if_true, T#6: *if_false}}
        run: [*start, *dims, 0xc1b04e13, 0x0058df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 28, 49 and 6
        given: {tiles: {U#13: *predicate, N#2: *if_true, T#7: *if_false}}
        run: [*start, *dims, 0xc5c04e13, 0x0068df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 29, 50 and 7
        given: {tiles: {U#14: *predicate, N#3: *if_true, T#8: *if_false}}
        run: [*start, *dims, 0xc9d04e13, 0x0078df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 30, 51 and 8
        given: {tiles: {U#15: *predicate, N#4: *if_true, T#9: *if_false}}
        run: [*start, *dims, 0xcde04e13, 0x0088df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 31, 52 and 9
        given: {tiles: {U#16: *predicate, N#5: *if_true, T#10: *if_false}}
        run: [*start, *dims, 0xd1f04e13, 0x0098df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 32, 53 and 10
        given: {tiles: {M#1: *predicate, N#6: *if_true, T#11: *if_false}}
        run: [*start, *dims, 0xd6004e13, 0x00a8de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 33, 54 and 11
        given: {tiles: {M#2: *predicate, N#7: *if_true, T#12: *if_false}}
        run: [*start, *dims, 0xda104e13, 0x00b8de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 34, 55 and 12
        given: {tiles: {M#3: *predicate, N#8: *if_true, T#13: *if_false}}
        run: [*start, *dims, 0xde204e13, 0x00c8de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 35, 56 and 13
        given: {tiles: {M#4: *predicate, N#9: *if_true, T#14: *if_false}}
        run: [*start, *dims, 0xe2304e13, 0x00d8de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 36, 57 and 14
        given: {tiles: {M#5: *predicate, N#10: *if_true, T#15: *if_false}}
        run: [*start, *dims, 0xe6404e13, 0x00e8de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 37, 58 and 15
        given: {tiles: {M#6: *predicate, N#11: *if_true, T#16: *if_false}}
        run: [*start, *dims, 0xea504e13, 0x00f8de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 38, 59 and 16
        given: {tiles: {M#7: *predicate, N#12: *if_true, U#1: *if_false}}
        run: [*start, *dims, 0xee604e13, 0x0108de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 39, 60 and 17
        given: {tiles: {M#8: *predicate, N#13: *if_true, U#2: *if_false}}
        run: [*start, *dims, 0xf2704e13, 0x0118de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 40, 61 and 18
        given: {tiles: {M#9: *predicate, N#14: *if_true, U#3: *if_false}}
        run: [*start, *dims, 0xf6804e13, 0x0128de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 41, 62 and 19
        given: {tiles: {M#10: *predicate, N#15: *if_true, U#4: *if_false}}
        run: [*start, *dims, 0xfa904e13, 0x0138de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 42, 63 and 20
        given: {tiles: {M#11: *predicate, N#16: *if_true, U#5: *if_false}}
        run: [*start, *dims, 0xfea04e13, 0x0148de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 43, 0 and 21
        given: {tiles: {M#12: *predicate, T#1: *if_true, U#6: *if_false}}
        run: [*start, *dims, 0x02b04e13, 0x0158df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 44, 1 and 22
        given: {tiles: {M#13: *predicate, T#2: *if_true, U#7: *if_false}}
        run: [*start, *dims, 0x06c04e13, 0x0168df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 45, 2 and 23
        given: {tiles: {M#14: *predicate, T#3: *if_true, U#8: *if_false}}
        run: [*start, *dims, 0x0ad04e13, 0x0178df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 46, 3 and 24
        given: {tiles: {M#15: *predicate, T#4: *if_true, U#9: *if_false}}
        run: [*start, *dims, 0x0ee04e13, 0x0188df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 47, 4 and 25
        given: {tiles: {M#16: *predicate, T#5: *if_true, U#10: *if_false}}
        run: [*start, *dims, 0x12f04e13, 0x0198df93, *stop]
        expect: {tiles: {N#1: *result}}
      - name: codes 48, 5 and 26
        given: {tiles: {N#1: *predicate, T#6: *if_true, U#11: *if_false}}
        run: [*start, *dims, 0x17004e13, 0x01a8df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 49, 6 and 27
        given: {tiles: {N#2: *predicate, T#7: *if_true, U#12: *if_false}}
        run: [*start, *dims, 0x1b104e13, 0x01b8df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 50, 7 and 28
        given: {tiles: {N#3: *predicate, T#8: *if_true, U#13: *if_false}}
        run: [*start, *dims, 0x1f204e13, 0x01c8df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 51, 8 and 29
        given: {tiles: {N#4: *predicate, T#9: *if_true, U#14: *if_false}}
        run: [*start, *dims, 0x23304e13, 0x01d8df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 52, 9 and 30
        given: {tiles: {N#5: *predicate, T#10: *if_true, U#15: *if_false}}
        run: [*start, *dims, 0x27404e13, 0x01e8df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 53, 10 and 31
        given: {tiles: {N#6: *predicate, T#11: *if_true, U#16: *if_false}}
        run: [*start, *dims, 0x2b504e13, 0x01f8df13, *stop]
        expect: {tiles: {M#1: *result}}
      - name: codes 54, 11 and 32
        given: {tiles: {N#7: *predicate, T#12: *if_true, M#1: *if_false}}
        run: [*start, *dims, 0x2f604e13, 0x0208de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 55, 12 and 33
        given: {tiles: {N#8: *predicate, T#13: *if_true, M#2: *if_false}}
        run: [*start, *dims, 0x33704e13, 0x0218de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 56, 13 and 34
        given: {tiles: {N#9: *predicate, T#14: *if_true, M#3: *if_false}}
        run: [*start, *dims, 0x37804e13, 0x0228de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 57, 14 and 35
        given: {tiles: {N#10: *predicate, T#15: *if_true, M#4: *if_false}}
        run: [*start, *dims, 0x3b904e13, 0x0238de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 58, 15 and 36
        given: {tiles: {N#11: *predicate, T#16: *if_true, M#5: *if_false}}
        run: [*start, *dims, 0x3fa04e13, 0x0248de93, *stop]
        expect: {tiles: {U#1: *result}}
      - name: codes 59, 16 and 37
        given: {tiles: {N#12: *predicate, U#1: *if_true, M#6: *if_false}}
        run: [*start, *dims, 0x43b04e13, 0x0258de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 60, 17 and 38
        given: {tiles: {N#13: *predicate, U#2: *if_true, M#7: *if_false}}
        run: [*start, *dims, 0x47c04e13, 0x0268de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 61, 18 and 39
        given: {tiles: {N#14: *predicate, U#3: *if_true, M#8: *if_false}}
        run: [*start, *dims, 0x4bd04e13, 0x0278de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 62, 19 and 40
        given: {tiles: {N#15: *predicate, U#4: *if_true, M#9: *if_false}}
        run: [*start, *dims, 0x4fe04e13, 0x0288de13, *stop]
        expect: {tiles: {T#1: *result}}
      - name: codes 63, 20 and 41
        given: {tiles: {N#16: *predicate, U#5: *if_true, M#10: *if_false}}
        run: [*start, *dims, 0x53f04e13, 0x0298de13, *stop]
        expect: {tiles: {T#1: *result}}

  - name: stop
    rule: BSTOP has a 16-bit and a 64-bit form.
    expect: {tiles: {N#1: *result}}
    cases:
      - {name: 16 bits, run: [*start, *dims, *first, *second, 0x0000]}
      - {name: 64 bits, run: [*start, *dims, *first, *second, 0x000000010000000f]}

  # Bits that would give another instruction are left to its vectors.
  - name: fixed bits of BSTART
    rule: A word that differs in a fixed bit, and is no other instruction, is illegal.
    breaks: word-decodes
    expect: {fault: IllegalInstruction, retired: 0}
    cases:
      - {name: bit 0, run: [0xc9a19180, *dims, *first, *second, *stop]}
      - {name: bit 1, run: [0xc9a19183, *dims, *first, *second, *stop]}
      - {name: bit 9, run: [0xc9a19381, *dims, *first, *second, *stop]}
      - {name: bit 10, run: [0xc9a19581, *dims, *first, *second, *stop]}
      - {name: bit 11, run: [0xc9a19981, *dims, *first, *second, *stop]}
      - {name: bit 12, run: [0xc9a18181, *dims, *first, *second, *stop]}
      - {name: bit 13, run: [0xc9a1b181, *dims, *first, *second, *stop]}
      - {name: bit 14, run: [0xc9a1d181, *dims, *first, *second, *stop]}
      - {name: bit 15, run: [0xc9a11181, *dims, *first, *second, *stop]}
      - {name: bit 16, run: [0xc9a09181, *dims, *first, *second, *stop]}
      - {name: bit 17, run: [0xc9a39181, *dims, *first, *second, *stop]}
      - {name: bit 18, run: [0xc9a59181, *dims, *first, *second, *stop]}
      - {name: bit 19, run: [0xc9a99181, *dims, *first, *second, *stop]}

  - name: fixed bits of B.DATR
    rule: A word that differs in a fixed bit, and is no other instruction, is illegal.
    breaks: word-decodes
    expect: {fault: IllegalInstruction, retired: 1}
    cases:
      - {name: bit 0, run: [*start, 0x09f01022, *dims, *first, *second, *stop]}
      - {name: bit 2, run: [*start, 0x09f01027, *dims, *first, *second, *stop]}
      - {name: bit 3, run: [*start, 0x09f0102b, *dims, *first, *second, *stop]}
      - {name: bit 4, run: [*start, 0x09f01033, *dims, *first, *second, *stop]}
      - {name: bit 5, run: [*start, 0x09f01003, *dims, *first, *second, *stop]}
      - {name: bit 6, run: [*start, 0x09f01063, *dims, *first, *second, *stop]}
      - {name: bit 12, run: [*start, 0x09f00023, *dims, *first, *second, *stop]}
      - {name: bit 13, run: [*start, 0x09f03023, *dims, *first, *second, *stop]}
      - {name: bit 14, run: [*start, 0x09f05023, *dims, *first, *second, *stop]}
      - {name: bit 18, run: [*start, 0x09f41023, *dims, *first, *second, *stop]}
      - {name: bit 19, run: [*start, 0x09f81023, *dims, *first, *second, *stop]}

  - name: fixed bits of B.DIM
    rule: A word that differs in a fixed bit, and is no other instruction, is illegal.
    breaks: word-decodes
    expect: {fault: IllegalInstruction, retired: 1}
    cases:
      - {name: bit 0, run: [*start, 0x00300042; 0x00201043; 0x00402043, *first, *second, *stop]}
      - {name: bit 4, run: [*start, 0x00300053; 0x00201043; 0x00402043, *first, *second, *stop]}
      - {name: bit 5, run: [*start, 0x00300063; 0x00201043; 0x00402043, *first, *second, *stop]}
      - {name: bit 6, run: [*start, 0x00300003; 0x00201043; 0x00402043, *first, *second, *stop]}
      - {name: bit 14, run: [*start, 0x00304043; 0x00201043; 0x00402043, *first, *second, *stop]}

  - name: fixed bits of the first B.IOT
    rule: A word that differs in a fixed bit, and is no other instruction, is illegal.
    breaks: word-decodes
    expect: {fault: IllegalInstruction, retired: 4}
    cases:
      - {name: bit 0, run: [*start, *dims, 0x40004e12, *second, *stop]}
      - {name: bit 3, run: [*start, *dims, 0x40004e1b, *second, *stop]}
      - {name: bit 4, run: [*start, *dims, 0x40004e03, *second, *stop]}
      - {name: bit 5, run: [*start, *dims, 0x40004e33, *second, *stop]}
      - {name: bit 6, run: [*start, *dims, 0x40004e53, *second, *stop]}
      - {name: bit 12, run: [*start, *dims, 0x40005e13, *second, *stop]}
      - {name: bit 13, run: [*start, *dims, 0x40006e13, *second, *stop]}

  - name: fixed bits of the second B.IOT
    rule: A word that differs in a fixed bit, and is no other instruction, is illegal.
    breaks: word-decodes
    expect: {fault: IllegalInstruction, retired: 5}
    cases:
      - {name: bit 0, run: [*start, *dims, *first, 0x0208df92, *stop]}
      - {name: bit 3, run: [*start, *dims, *first, 0x0208df9b, *stop]}
      - {name: bit 4, run: [*start, *dims, *first, 0x0208df83, *stop]}
      - {name: bit 5, run: [*start, *dims, *first, 0x0208dfb3, *stop]}
      - {name: bit 6, run: [*start, *dims, *first, 0x0208dfd3, *stop]}
      - {name: bit 13, run: [*start, *dims, *first, 0x0208ff93, *stop]}
      - {name: bit 14, run: [*start, *dims, *first, 0x02089f93, *stop]}
      - {name: bit 26, run: [*start, *dims, *first, 0x0608df93, *stop]}
      - {name: bit 27, run: [*start, *dims, *first, 0x0a08df93, *stop]}
      - {name: bit 28, run: [*start, *dims, *first, 0x1208df93, *stop]}
      - {name: bit 29, run: [*start, *dims, *first, 0x2208df93, *stop]}
      - {name: bit 30, run: [*start, *dims, *first, 0x4208df93, *stop]}
      - {name: bit 31, run: [*start, *dims, *first, 0x8208df93, *stop]}

  - name: fixed bits of BSTOP
    rule: A word that differs in a fixed bit, and is no other instruction, is illegal.
    breaks: word-decodes
    expect: {fault: IllegalInstruction, retired: 6}
    cases:
      - {name: bit 0, run: [*start, *dims, *first, *second, 0x00000000]}
      - {name: bit 1, run: [*start, *dims, *first, *second, 0x00000003]}
      - {name: bit 7, run: [*start, *dims, *first, *second, 0x00000081]}
      - {name: bit 8, run: [*start, *dims, *first, *second, 0x00000101]}
      - {name: bit 9, run: [*start, *dims, *first, *second, 0x00000201]}
      - {name: bit 10, run: [*start, *dims, *first, *second, 0x00000401]}
      - {name: bit 11, run: [*start, *dims, *first, *second, 0x00000801]}
      - {name: bit 14, run: [*start, *dims, *first, *second, 0x00004001]}
      - {name: bit 15, run: [*start, *dims, *first, *second, 0x00008001]}
      - {name: bit 16, run: [*start, *dims, *first, *second, 0x00010001]}
      - {name: bit 17, run: [*start, *dims, *first, *second, 0x00020001]}
      - {name: bit 18, run: [*start, *dims, *first, *second, 0x00040001]}
      - {name: bit 19, run: [*start, *dims, *first, *second, 0x00080001]}
      - {name: bit 20, run: [*start, *dims, *first, *second, 0x00100001]}
      - {name: bit 21, run: [*start, *dims, *first, *second, 0x00200001]}
      - {name: bit 22, run: [*start, *dims, *first, *second, 0x00400001]}
      - {name: bit 23, run: [*start, *dims, *first, *second, 0x00800001]}
      - {name: bit 24, run: [*start, *dims, *first, *second, 0x01000001]}
      - {name: bit 25, run: [*start, *dims, *first, *second, 0x02000001]}
      - {name: bit 26, run: [*start, *dims, *first, *second, 0x04000001]}
      - {name: bit 27, run: [*start, *dims, *first, *second, 0x08000001]}
      - {name: bit 28, run: [*start, *dims, *first, *second, 0x10000001]}
      - {name: bit 29, run: [*start, *dims, *first, *second, 0x20000001]}
      - {name: bit 30, run: [*start, *dims, *first, *second, 0x40000001]}
      - {name: bit 31, run: [*start, *dims, *first, *second, 0x80000001]}

  - name: raw words, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: [*start, *dims, *first, *second, *stop]
    expect: {tiles: {N#1: *result}}
