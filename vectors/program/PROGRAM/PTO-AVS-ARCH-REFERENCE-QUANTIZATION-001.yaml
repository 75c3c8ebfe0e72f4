id: PTO-AVS-ARCH-REFERENCE-QUANTIZATION-001
summary: "PROGRAM: TQUANT quantised values, TDEQUANT dequantised values"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x3f000000}
cases:
- rule: The source is multiplied, the zero point is added, and only that sum is rounded
  cases:
  - name: TQUANT, S8
    given: {a0: 0x40000000, a1: -3, tiles: {T#1: FP32 | 1 -2 0 -0 40 7.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -1 -7 -3 -3 77 12}}
  - name: TQUANT, U8, RDN
    given:
      a1: 0x83
      tiles:
        T#1: FP32
         | 1 3 5 0.5 1.5 2 0x3f800001 0x403fffff
         | -1 -3 -5 -4.5 -5.5 -2 0xc0400001 0xc09fffff
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTM; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: U8
         | 131 132 133 131 131 132 131 132
         | 130 129 128 128 128 130 129 128
- rule: The zero point is subtracted without wrapping, and the product is rounded once
  cases:
  - name: TDEQUANT, a high zero point
    given: {a1: 127, tiles: {T#1: S8 | -128 -1 127}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -127.5 -64 0}}
  - name: TDEQUANT, all of U8
    given: {a0: 0x40400000, tiles: {T#1: U8 valid=16x16 cycle step=1 | 0}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 16, 16, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0 3 6 9 12 15 18 21 24 27 30 33 36 39 42 45
         | 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93
         | 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141
         | 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189
         | 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237
         | 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285
         | 288 291 294 297 300 303 306 309 312 315 318 321 324 327 330 333
         | 336 339 342 345 348 351 354 357 360 363 366 369 372 375 378 381
         | 384 387 390 393 396 399 402 405 408 411 414 417 420 423 426 429
         | 432 435 438 441 444 447 450 453 456 459 462 465 468 471 474 477
         | 480 483 486 489 492 495 498 501 504 507 510 513 516 519 522 525
         | 528 531 534 537 540 543 546 549 552 555 558 561 564 567 570 573
         | 576 579 582 585 588 591 594 597 600 603 606 609 612 615 618 621
         | 624 627 630 633 636 639 642 645 648 651 654 657 660 663 666 669
         | 672 675 678 681 684 687 690 693 696 699 702 705 708 711 714 717
         | 720 723 726 729 732 735 738 741 744 747 750 753 756 759 762 765
