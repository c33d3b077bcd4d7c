class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }

    // The inherited hash is the same for all squares of a diagonal.
    @Override public int hashCode() { return java.util.Objects.hashCode(getKey()) * 65599 + java.util.Objects.hashCode(getValue()); }
}
